import { Button, Group, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { useUrlState } from '../../shell/url-state';
import { required } from '../../ui/faults';
import { UnitField } from '../rules/unit-field';
import { ProfileEditor } from './profile-editor';

export function ProfileLookup({ usualUnit }: { usualUnit: string }): ReactNode {
  const [{ unit = usualUnit, id }, setUrl] = useUrlState();
  const form = useForm({
    initialValues: { unit, id: id ?? '' },
    validate: { unit: required('Name the unit'), id: required('Give an id') },
  });
  return (
    <>
      <form
        noValidate
        onSubmit={form.onSubmit((values) => setUrl({ unit: values.unit.trim(), id: values.id.trim() }))}
      >
        <Group gap="xs" align="flex-start">
          <UnitField flex="0 1 9rem" {...form.getInputProps('unit')} />
          <TextInput label="Id" flex="1 1 8rem" {...form.getInputProps('id')} />
          <Button type="submit" variant="default" mt={25}>
            Look up
          </Button>
        </Group>
      </form>
      {id && <ProfileEditor key={`${unit}/${id}`} unit={unit} id={id} />}
    </>
  );
}
