import { SimpleGrid, Textarea, TextInput } from '@mantine/core';
import { use, type ReactNode } from 'react';
import { nameAndKey } from '../../../ui/key-from-name';
import { ExperimentContext } from '../experiments';
import type { ExperimentForm } from './values';

export function IdeaFields({ form }: { form: ExperimentForm }): ReactNode {
  const isNew = !use(ExperimentContext);
  return (
    <>
      <SimpleGrid cols={{ base: 1, xs: 2 }}>
        <TextInput
          label="Name"
          description="What your team calls it."
          placeholder="Bolder checkout button"
          {...form.getInputProps('name')}
          {...(isNew && { onChange: nameAndKey(form) })}
        />
        <TextInput
          label="Key"
          description="What your code calls it. It cannot change later."
          disabled={!isNew}
          {...form.getInputProps('key')}
        />
      </SimpleGrid>
      <Textarea
        label="Hypothesis"
        description="The change, what it should improve, and why."
        placeholder="A bolder button will raise purchases, because people overlook the one we have."
        autosize
        minRows={3}
        {...form.getInputProps('hypothesis')}
      />
    </>
  );
}
