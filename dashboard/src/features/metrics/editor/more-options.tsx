import {
  Autocomplete,
  Checkbox,
  NativeSelect,
  NumberInput,
  SimpleGrid,
  Stack,
  Textarea,
} from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { Fold } from '../../../ui/fold';
import { namesOf, useFields } from './fields';
import { kinds } from './kinds';
import { type MetricForm, termsInUse, type Values } from './values';
import { WindowFields } from './window-fields';

function usesAny({ kind, after, window, cap, serverOnly, terms }: Values): boolean {
  const lengths = kind === 'retention' ? [] : [after.count, window.count];
  return [...lengths, cap, serverOnly, ...terms.map(({ oncePer, distinct }) => oncePer || distinct)].some(
    Boolean,
  );
}

const sides = ['numerator', 'denominator'];

const counted = [
  { value: '', label: 'Events' },
  { value: 'userId', label: 'People, by userId' },
  { value: 'anonymousId', label: 'People, by anonymousId' },
];

function OncePerField({ form, at }: { form: MetricForm; at: number }): ReactNode {
  const { kind, terms } = form.values;
  const fields = useFields(terms[at]);
  return (
    <Autocomplete
      label={kind === 'ratio' ? `Count the ${sides[at]} once per` : 'Count once per'}
      description="An id, in case an order is reported twice."
      placeholder="order_id"
      disabled={kind === 'ratio' && Boolean(terms[at]?.distinct)}
      data={namesOf(fields, 'text', 'number')}
      limit={20}
      {...form.getInputProps(`terms.${at}.oncePer`)}
    />
  );
}

export function MoreOptions({ form }: { form: MetricForm }): ReactNode {
  const { kind } = form.values;
  const [isOpen] = useState(() => usesAny(form.values));
  return (
    <Fold title="More options" open={isOpen}>
      <Stack>
        {kind !== 'retention' && <WindowFields form={form} />}
        {kind !== 'funnel' && (
          <SimpleGrid cols={{ base: 1, xs: 2 }}>
            {termsInUse(form.values).map(({ id }, at) => (
              <OncePerField key={id} form={form} at={at} />
            ))}
            {kind === 'ratio' &&
              sides.map((side, at) => (
                <NativeSelect
                  key={side}
                  label={`The ${side} counts`}
                  description="Count people where the unit is a group, such as an account."
                  data={counted}
                  {...form.getInputProps(`terms.${at}.distinct`)}
                />
              ))}
            {kinds[kind].canCap && (
              <NumberInput
                label="Cap at percentile"
                description="99 keeps a few huge totals from deciding."
                placeholder="No cap"
                allowNegative={false}
                hideControls
                {...form.getInputProps('cap')}
              />
            )}
          </SimpleGrid>
        )}
        <Checkbox
          label="Only events sent with a server key"
          description="Anyone who has your app can send events with its client key."
          {...form.getInputProps('serverOnly', { type: 'checkbox' })}
        />
        <Textarea label="Description" autosize {...form.getInputProps('description')} />
      </Stack>
    </Fold>
  );
}
