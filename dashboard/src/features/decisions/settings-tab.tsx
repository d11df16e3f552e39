import {
  Checkbox,
  NativeSelect,
  NumberInput,
  SimpleGrid,
  Stack,
  TagsInput,
  Textarea,
  TextInput,
} from '@mantine/core';
import type { ReactNode } from 'react';
import { faultsOf } from '../../ui/faults';
import { ValueField } from '../../ui/value-field';
import { Section } from '../../ui/page';
import { ProblemAlert } from '../../ui/problem-alert';
import { valueTypes } from '../../ui/typed-value';
import { UnitField } from '../rules/unit-field';
import { useVocabulary } from '../rules/vocabulary';
import { DraftBar } from './change/draft-bar';
import { useWorkingCopy } from './change/working-copy';
import { type Content, useDecision } from './decisions';
import { useCheck } from './workbench/check';

const fields = ['name', 'description', 'type', 'offValue', 'required', 'maxProfileAge', 'unit', 'salt'];

export function SettingsTab(): ReactNode {
  const { key, type: liveType } = useDecision();
  const { content, change } = useWorkingCopy();
  const { data: check, error } = useCheck();
  const attributes = useVocabulary()?.attributes.map((attribute) => attribute.key);
  const faults = error
    ? faultsOf(error)
    : Object.fromEntries(check?.faults.map(({ path, message }) => [path, message]) ?? []);
  const faultAt = (field: string): ReactNode =>
    Object.entries(faults).find(([path]) => path.split('.')[0] === field)?.[1];
  const textProps = (field: 'name' | 'description' | 'salt'): object => ({
    value: content[field] ?? '',
    error: faultAt(field),
    onChange: ({ target }: { target: { value: string } }) => change({ [field]: target.value || null }),
  });
  return (
    <>
      <DraftBar />
      <ProblemAlert error={error} beside={fields} />
      <SimpleGrid cols={{ base: 1, md: 2 }} spacing="lg">
        <Section title="About it">
          <TextInput label="Name" placeholder={key} {...textProps('name')} />
          <Textarea label="Description" autosize minRows={2} {...textProps('description')} />
        </Section>
        <Section title="Who may ask">
          <Checkbox
            label="Public"
            description="Browsers and apps may ask for it with a client key, so anyone can read its answers."
            checked={content.public}
            onChange={({ target }) => change({ public: target.checked })}
          />
          <Checkbox
            label="Audited"
            description="Every call is stored before it is answered, and can be replayed. Only the server can answer it then."
            checked={content.audited}
            onChange={({ target }) => change({ audited: target.checked })}
          />
        </Section>
        <Section title="Inputs">
          <Stack>
            <UnitField
              description="The id that a rollout hashes, and whose profile is read."
              value={content.unit}
              error={faultAt('unit')}
              onChange={(unit) => change({ unit })}
            />
            <TagsInput
              label="Required inputs"
              description="Without one of these attributes, the answer is an error and the caller's fallback."
              data={attributes}
              value={content.required}
              error={faultAt('required')}
              onChange={(required) => change({ required })}
            />
            <NumberInput
              label="Greatest profile age"
              description="In seconds: a day is 86,400. An older profile, or none, is an error."
              placeholder="Any age"
              min={1}
              allowDecimal={false}
              thousandSeparator=","
              styles={{ wrapper: { maxWidth: '16rem' } }}
              value={content.maxProfileAge ?? ''}
              error={faultAt('maxProfileAge')}
              onChange={(age) => change({ maxProfileAge: age === '' ? null : Number(age) })}
            />
          </Stack>
        </Section>
        <Section title="Answers">
          <NativeSelect
            label="Type"
            description="Callers rely on it, so a published decision changes its type only if you choose one here."
            data={[
              { value: '', label: 'That of its results' },
              ...Object.entries(valueTypes).map(([value, label]) => ({ value, label })),
            ]}
            value={content.type ?? ''}
            error={faultAt('type')}
            onChange={({ target }) => change({ type: (target.value || null) as Content['type'] })}
          />
          <ValueField
            label="Off value"
            description="Served while it is switched off."
            placeholder="The caller's fallback"
            type={content.type ?? check?.type ?? liveType ?? 'json'}
            value={content.offValue ?? undefined}
            error={faultAt('offValue')}
            onChange={(offValue) => change({ offValue: offValue ?? null })}
          />
          <TextInput
            label="Salt"
            description="Another salt picks other units for each rollout."
            placeholder={key}
            {...textProps('salt')}
          />
        </Section>
      </SimpleGrid>
    </>
  );
}
