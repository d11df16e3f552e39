import { Badge, Code, Stack, Text } from '@mantine/core';
import { useParams } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { NotFound } from '../../shell/dead-ends';
import { DialogButton } from '../../ui/dialog-button';
import { ButtonLink } from '../../ui/links';
import { Loaded } from '../../ui/loaded';
import { Page, Panel } from '../../ui/page';
import { Remark } from '../../ui/remark';
import { useCatalog } from '../explore/datasets';
import type { Dataset } from '../explore/fields';
import { SCOPE, useScope } from '../team/scope';
import { type Definition, originOf, useDefinitions } from './definitions';
import { DatasetDialog } from './editor/dataset-dialog';
import { FieldSearch } from './field-search';
import { Removal } from './removal';
import { TableDialog } from './table-dialog';
import { UsedBy } from './used-by';

interface Props {
  dataset: Dataset;
  datasets: Dataset[];
  definition: Definition | undefined;
}

function Details({ dataset, datasets, definition }: Props): ReactNode {
  const { path } = useScope();
  const { key, description, builtIn, from, faults, fields, usedBy } = dataset;
  const isTable = !builtIn && !from;
  return (
    <Page
      title={key}
      badge={
        <Badge variant="default" tt="none">
          {originOf(dataset)}
        </Badge>
      }
      lead={description}
      actions={
        <>
          {(isTable || definition) && (
            <Removal dataset={dataset} isTable={isTable} isDefined={definition !== undefined} />
          )}
          {isTable && (
            <DialogButton label="Import again">
              {(close) => <TableDialog table={key} onClose={close} />}
            </DialogButton>
          )}
          <DialogButton label="Edit">
            {(close) => (
              <DatasetDialog datasets={datasets} dataset={dataset} definition={definition} onClose={close} />
            )}
          </DialogButton>
          <ButtonLink to={`${SCOPE}/explore`} params={path} search={{ ask: { dataset: key } }}>
            Explore
          </ButtonLink>
        </>
      }
    >
      {faults.length > 0 && (
        <Stack component="ul" gap="xs" className="remarks">
          {faults.map((fault) => (
            <Remark key={fault} tone="error">
              {fault}
            </Remark>
          ))}
        </Stack>
      )}
      {(definition?.filter ?? usedBy.length > 0) && (
        <Text size="sm" className="wraps">
          {definition?.filter && (
            <>
              It has the rows where <Code>{definition.filter}</Code>.{' '}
            </>
          )}
          {usedBy.length > 0 && (
            <>
              It is used by <UsedBy users={usedBy} />.
            </>
          )}
        </Text>
      )}
      <Panel>
        <FieldSearch key={key} fields={fields} />
      </Panel>
    </Page>
  );
}

export function DatasetPage(): ReactNode {
  const { key } = useParams({ strict: false });
  const [catalog, definitions] = [useCatalog(), useDefinitions()];
  return (
    <Loaded query={catalog}>
      {({ datasets }) => {
        const dataset = datasets.find((each) => each.key === key);
        if (!dataset) return <NotFound />;
        return (
          <Loaded query={definitions}>
            {(all) => (
              <Details
                dataset={dataset}
                datasets={datasets}
                definition={all.find((each) => each.key === key)}
              />
            )}
          </Loaded>
        );
      }}
    </Loaded>
  );
}
