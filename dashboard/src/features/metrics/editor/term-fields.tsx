import { Autocomplete, Button, SimpleGrid, Stack } from '@mantine/core';
import { ListFilter } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { useEventNames } from '../../events/events';
import { ConditionField } from '../../rules/condition-field';
import type { Vocabulary } from '../../rules/vocabulary';
import { type Field, propertiesOf, useFields } from './fields';
import { kinds } from './kinds';
import type { MetricForm } from './values';

/** A filter reads only its event. */
function vocabularyOf(fields: readonly Field[] = []): Vocabulary {
  const attributes = fields.map(({ key, type }) => ({ key, type, source: 'observed' as const }));
  return { attributes, segments: [], decisions: [], experiments: [], timeZone: 'UTC' };
}

export function TermFields({ form, at }: { form: MetricForm; at: number }): ReactNode {
  const { kind, terms } = form.values;
  const { event = '', filter = null, distinct } = terms[at] ?? {};
  const path = `terms.${at}` as const;
  const seen = useEventNames().data?.map(({ name }) => name) ?? [];
  const fields = useFields(event);
  const vocabulary = useMemo(() => vocabularyOf(fields), [fields]);
  const [wasAdded, setAdded] = useState(false);
  const property = kind === 'ratio' && !distinct ? 'Property to add up (optional)' : kinds[kind].property;
  return (
    <Stack gap={6}>
      <SimpleGrid cols={{ base: 1, xs: property ? 2 : 1 }}>
        <Autocomplete
          label="Event"
          placeholder={seen.length > 0 ? 'Pick one, or type a new name' : 'The name that your code will send'}
          data={seen}
          limit={20}
          {...form.getInputProps(`${path}.event`)}
        />
        {property && (
          <Autocomplete
            label={property}
            placeholder={kind === 'ratio' ? 'None: count the events' : 'amount, or cart.total'}
            data={propertiesOf(fields, 'number')}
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
          description="Only the events that meet it count. Leave it empty for all."
          hint='properties.plan == "pro"'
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
