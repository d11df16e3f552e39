import { Text } from '@mantine/core';
import { Plus, Upload } from 'lucide-react';
import type { ReactNode } from 'react';
import { type Column, DataTable } from '../../ui/data-table';
import { DialogButton } from '../../ui/dialog-button';
import { countOf, listOf } from '../../ui/figures';
import { TextLink } from '../../ui/links';
import { Loaded } from '../../ui/loaded';
import { Page, Panel } from '../../ui/page';
import { useCatalog } from '../explore/datasets';
import type { Dataset, Field } from '../explore/fields';
import { useScope } from '../team/scope';
import { DATASET_PAGE, originOf, useDefinitions } from './definitions';
import { DatasetDialog } from './editor/dataset-dialog';
import { FieldSearch } from './field-search';
import { TableDialog } from './table-dialog';
import { UsedBy } from './used-by';

const ownFields = ({ fields }: Dataset): Field[] => fields.filter(({ joined }) => !joined);

function Name({ dataset: { key, description, faults } }: { dataset: Dataset }): ReactNode {
  return (
    <>
      <TextLink to={DATASET_PAGE} params={{ ...useScope().path, key }} fw={600}>
        {key}
      </TextLink>
      <Text size="xs" c="dimmed" mt={2} lineClamp={2}>
        {faults.length > 0 ? `It has ${countOf(faults.length, 'fault')} in this environment.` : description}
      </Text>
    </>
  );
}

const columns: Column<Dataset>[] = [
  { title: 'Dataset', width: '42%', cell: (dataset) => <Name dataset={dataset} /> },
  { title: 'Rows', cell: originOf },
  { title: 'Fields', width: 80, cell: (dataset) => ownFields(dataset).length },
  { title: 'Used by', width: '30%', wide: true, cell: ({ usedBy }) => <UsedBy users={usedBy} /> },
];

export function CatalogPage(): ReactNode {
  const catalog = useCatalog();
  const datasets = catalog.data?.datasets;
  const absent =
    useDefinitions().data?.filter(({ key }) => !datasets?.some((each) => each.key === key)) ?? [];
  const elsewhere =
    absent.length > 0 ? ` No table is imported here for ${listOf(absent.map(({ key }) => key))}.` : '';
  return (
    <Page
      title="Data"
      lead={
        datasets && `Queries in this environment can read ${countOf(datasets.length, 'dataset')}.${elsewhere}`
      }
      actions={
        datasets && (
          <>
            <DialogButton label="Import a table" leftSection={<Upload size={16} />}>
              {(close) => <TableDialog onClose={close} />}
            </DialogButton>
            <DialogButton label="New dataset" variant="filled" leftSection={<Plus size={16} />}>
              {(close) => <DatasetDialog datasets={datasets} onClose={close} />}
            </DialogButton>
          </>
        )
      }
    >
      <Loaded query={catalog}>
        {({ datasets: rows }) => (
          <Panel>
            <FieldSearch
              fields={rows.flatMap((each) =>
                ownFields(each).map((field) => ({ ...field, dataset: each.key })),
              )}
            >
              <DataTable label="Datasets" rows={rows} rowKey={({ key }) => key} columns={columns} />
            </FieldSearch>
          </Panel>
        )}
      </Loaded>
    </Page>
  );
}
