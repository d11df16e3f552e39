import { Checkbox, Stack, TagsInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { Fold } from '../../../ui/fold';
import { useVocabulary } from '../../rules/vocabulary';
import type { ExperimentForm } from './values';

export function AnalysisFields({ form }: { form: ExperimentForm }): ReactNode {
  const attributes = (useVocabulary()?.attributes ?? []).filter(
    ({ key, type }) => type !== 'object' && type !== 'list' && /^\w+$/.test(key),
  );
  return (
    <Fold title="Variance reduction and breakdowns">
      <Stack>
        <Checkbox
          label="Reduce variance"
          description="Allows for what each unit did before its exposure, so that an answer needs less traffic."
          {...form.getInputProps('varianceReduction', { type: 'checkbox' })}
        />
        <TagsInput
          label="Dimensions"
          description="Attributes of the context to break the results down by. One that you add is recorded from then on."
          data={attributes.map(({ key }) => key)}
          splitChars={[',', ' ']}
          limit={20}
          {...form.getInputProps('dimensions')}
        />
      </Stack>
    </Fold>
  );
}
