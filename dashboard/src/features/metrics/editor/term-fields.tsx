import { Autocomplete, Button, NativeSelect, SimpleGrid, Stack } from '@mantine/core';
import { ListFilter } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { useEventNames } from '../../events/events';
import { ConditionField } from '../../rules/condition-field';
import type { Vocabulary } from '../../rules/vocabulary';
import { type Field, namesOf, useFields, useMeasurable } from './fields';
import { kinds } from './kinds';
import type { MetricForm } from './values';

/** A filter reads only its event or row. */
function vocabularyOf(fields: readonly Field[]): Vocabulary {
  const attributes = fields.map(({ key, type }) => ({ key, type, source: 'observed' as const }));
  return { attributes, segments: [], decisions: [], experiments: [], timeZone: 'UTC' };
}

export function TermFields({ form, at }: { form: MetricForm; at: number }): ReactNode {
  const { kind, terms } = form.values;
  const { dataset = '', filter = null, distinct } = terms[at] ?? {};
  const path = `terms.${at}` as const;
  const seen = useEventNames().data?.map(({ name }) => name) ?? [];
  const fields = useFields(terms[at]);
  const datasets = new Set([...useMeasurable().map(({ key }) => key), ...(dataset ? [dataset] : [])]);
  const vocabulary = useMemo(() => vocabularyOf(fields), [fields]);
  const [wasAdded, setAdded] = useState(false);
  const property = kind === 'ratio' && !distinct ? 'Property to add up (optional)' : kinds[kind].property;
  const things = dataset ? 'rows' : 'events';
  return (
    <Stack gap={6}>
      <SimpleGrid cols={{ base: 1, xs: 2 }} verticalSpacing={6}>
        <NativeSelect
          label="Read from"
          data={[
            { value: '', label: 'Events of one name' },
            { group: 'Datasets', items: [...datasets] },
          ]}
          {...form.getInputProps(`${path}.dataset`)}
        />
        {!dataset && (
          <Autocomplete
            label="Event"
            placeholder={
              seen.length > 0 ? 'Pick one, or type a new name' : 'The name that your code will send'
            }
            data={seen}
            limit={20}
            {...form.getInputProps(`${path}.event`)}
          />
        )}
        {property && (
          <Autocomplete
            label={dataset ? property.replace('Property', 'Field') : property}
            placeholder={
              kind === 'ratio'
                ? `None: count the ${things}`
                : `amount, or ${dataset ? 'price * quantity' : 'cart.total'}`
            }
            data={namesOf(fields, 'number')}
            limit={20}
            {...form.getInputProps(`${path}.value`)}
          />
        )}
      </SimpleGrid>
      {filter === null ? (
        <Button
          variant="subtle"
          size="compact-xs"
          w="fit-content"
          leftSection={<ListFilter size={14} />}
          onClick={() => {
            setAdded(true);
            form.setFieldValue(`${path}.filter`, '');
          }}
        >
          Add a filter
        </Button>
      ) : (
        <ConditionField
          label="Filter"
          description={`Only the ${things} that meet it count. Leave it empty for all.`}
          hint={dataset ? 'status == "paid"' : 'properties.plan == "pro"'}
          unit="userId"
          vocabulary={vocabulary}
          autoFocus={wasAdded}
          value={filter}
          error={form.errors[`${path}.filter`]}
          onChange={(text) => form.setFieldValue(`${path}.filter`, text)}
        />
      )}
    </Stack>
  );
}
