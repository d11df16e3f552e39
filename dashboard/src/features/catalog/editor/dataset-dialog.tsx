import { Autocomplete, NativeSelect, SimpleGrid, TagsInput, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import { useQueryClient } from '@tanstack/react-query';
import { useNavigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { api, PROJECT, unwrap } from '../../../api/client';
import { useWrite } from '../../../api/use-write';
import { Dialog } from '../../../ui/dialog';
import { faultsOf } from '../../../ui/faults';
import { ProblemAlert } from '../../../ui/problem-alert';
import { type Dataset, type Field, isQuantity } from '../../explore/fields';
import { useScope } from '../../team/scope';
import { DATASET_PAGE, type Definition } from '../definitions';
import { type Part, RowList } from './row-list';
import { definitionOf, type Values, valuesOf } from './values';

interface Props {
  datasets: Dataset[];
  /** The one to edit. A built-in one or a table may have no definition yet. */
  dataset?: Dataset;
  definition?: Definition;
  onClose: () => void;
}

const namedParts = (
  key: string,
  formula: string,
  suggest: () => string[],
): Part<Values['measures'][number]>[] => [
  { name: 'key', label: 'Name', placeholder: key },
  { name: 'formula', label: 'Formula', placeholder: formula, suggest, grow: 4 },
  { name: 'description', label: 'Meaning', placeholder: '', grow: 2 },
];

export function DatasetDialog({ datasets, dataset, definition, onClose }: Props): ReactNode {
  const scope = useScope().path;
  const navigate = useNavigate();
  const client = useQueryClient();
  const form = useForm({
    initialValues: valuesOf(definition ?? (dataset ? { key: dataset.key } : { from: 'events' })),
  });
  const save = useWrite(
    () => {
      const [body, path] = [definitionOf(form.values), { project: scope.project }];
      return definition
        ? unwrap(api.PUT(`${PROJECT}/datasets/{key}`, { params: { path: { ...path, key: body.key } }, body }))
        : unwrap(api.POST(`${PROJECT}/datasets`, { params: { path }, body }));
    },
    {
      onSuccess: async ({ key }) => {
        await client.invalidateQueries({ queryKey: ['catalog'] });
        onClose();
        await navigate({ to: DATASET_PAGE, params: { ...scope, key } });
      },
      onError: (error) => form.setErrors(faultsOf(error)),
    },
  );
  const keys = datasets.map(({ key }) => key);
  const pathsIn = (
    key: string,
    keep: (field: Field) => boolean = ({ role }) => role === 'dimension',
  ): string[] =>
    (datasets.find((each) => each.key === key)?.fields ?? []).filter(keep).map(({ path }) => path);
  const base = dataset?.key ?? form.values.from;
  const measures = (): string[] => [
    'count()',
    ...pathsIn(base, ({ path }) => /(Id|_id)$/.test(path)).map((path) => `distinct(${path})`),
    ...pathsIn(base, isQuantity).flatMap((path) =>
      ['sum', 'mean', 'median'].map((name) => `${name}(${path})`),
    ),
  ];
  return (
    <Dialog
      title={dataset ? `Edit ${dataset.key}` : 'New dataset'}
      action="Save dataset"
      size="xl"
      pending={save.isPending}
      isEdited={form.isDirty()}
      onSubmit={() => save.mutate()}
      onClose={onClose}
    >
      {(!dataset || dataset.from) && (
        <SimpleGrid cols={{ base: 1, xs: 2 }}>
          <TextInput
            label="Key"
            placeholder="orders"
            disabled={!!dataset}
            data-autofocus
            {...form.getInputProps('key')}
          />
          <NativeSelect
            label="Made from"
            data={keys.filter((key) => key !== dataset?.key)}
            {...form.getInputProps('from')}
          />
        </SimpleGrid>
      )}
      <TextInput label="Description" {...form.getInputProps('description')} />
      <SimpleGrid cols={{ base: 1, xs: 2 }}>
        <TextInput
          label="Only the rows where"
          placeholder='event == "Order Completed"'
          {...form.getInputProps('filter')}
        />
        <Autocomplete
          label="Time of a row"
          placeholder={datasets.find(({ key }) => key === base)?.time ?? ''}
          data={pathsIn(base, ({ type }) => type === 'time' || type === 'date')}
          {...form.getInputProps('time')}
        />
      </SimpleGrid>
      <RowList
        form={form}
        list="dimensions"
        noun="Dimension"
        help="Computed for each row."
        parts={namedParts('amount', 'properties.price * properties.quantity', () => pathsIn(base))}
      />
      <RowList
        form={form}
        list="measures"
        noun="Measure"
        help="Computed over rows."
        parts={namedParts('revenue', 'sum(amount)', measures)}
      />
      <RowList
        form={form}
        list="joins"
        noun="Join"
        help="Brings in the fields of another dataset, as in product.category."
        parts={[
          { name: 'dataset', label: 'Dataset', placeholder: 'products', suggest: () => keys },
          { name: 'as', label: 'Called', placeholder: (join) => join.dataset },
          {
            name: 'field',
            label: 'Field here',
            placeholder: 'properties.product_id',
            suggest: () => pathsIn(base),
          },
          {
            name: 'matches',
            label: 'Field there',
            placeholder: 'id',
            suggest: (join) => pathsIn(join.dataset, ({ joined }) => !joined),
          },
        ]}
      />
      <RowList
        form={form}
        list="units"
        noun="Unit"
        help="Whose row it is, for funnels, variants and metrics."
        parts={[
          { name: 'unit', label: 'Unit', placeholder: 'userId' },
          {
            name: 'field',
            label: 'Field with its id',
            placeholder: 'customer_id',
            suggest: () => pathsIn(base),
          },
        ]}
      />
      <SimpleGrid cols={{ base: 1, xs: 2 }}>
        <TextInput
          label="Rows that a link's viewer sees"
          placeholder="region == viewer.region"
          {...form.getInputProps('rowFilter')}
        />
        <TagsInput
          label="Fields hidden from viewers"
          data={pathsIn(base)}
          limit={20}
          {...form.getInputProps('masked')}
        />
      </SimpleGrid>
      <ProblemAlert error={save.error} beside={['key', 'description', 'dimensions', 'measures', 'joins']} />
    </Dialog>
  );
}
