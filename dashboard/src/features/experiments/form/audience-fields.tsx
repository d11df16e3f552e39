import { Button, Checkbox, CloseButton, Group, Input, NativeSelect, Stack, TextInput } from '@mantine/core';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { DesignFields } from '../../designs/design-fields';
import { ConditionField } from '../../rules/condition-field';
import { UnitField } from '../../rules/unit-field';
import { TrafficInput } from './share-inputs';
import type { ExperimentForm } from './values';
import { variantOptions } from './variant-fields';

export function AudienceFields({ form }: { form: ExperimentForm }): ReactNode {
  const { forced, variants, unit } = form.values;
  return (
    <>
      <ConditionField
        label="Who is eligible"
        description="Leave it empty for everyone. Units that do not meet the condition get the control, and are not counted."
        hint={'country == "DE" and segment("verified")'}
        unit={unit}
        value={form.values.audience}
        error={form.errors.audience}
        onChange={(text) => form.setFieldValue('audience', text)}
      />
      <TrafficInput {...form.getInputProps('traffic')} />
      <UnitField
        description="The id that keeps its variant: userId for people who sign in, anonymousId for visitors, or your own, such as accountId."
        {...form.getInputProps('unit')}
      />
      <DesignFields form={form} />
      <Checkbox
        label="Public"
        description="Browsers and apps may ask for it with a client key, so anyone can read its values."
        {...form.getInputProps('public', { type: 'checkbox' })}
      />
      <Input.Wrapper
        label="Test users"
        labelElement="div"
        description="They get the variant that you choose, and are left out of the results."
        error={form.errors.forced}
      >
        <Stack gap="xs" mt="xs">
          {forced.map((_user, position) => (
            <Group
              key={position}
              role="group"
              aria-label={`Test user ${position + 1}`}
              align="flex-start"
              gap="xs"
              wrap="nowrap"
            >
              <TextInput
                aria-label="Id"
                placeholder={unit}
                flex={1}
                {...form.getInputProps(`forced.${position}.unit`)}
              />
              <NativeSelect
                aria-label="Gets"
                flex={1}
                data={variantOptions(form.values)}
                {...form.getInputProps(`forced.${position}.variant`)}
              />
              <CloseButton
                mt={4}
                aria-label="Remove"
                onClick={() => form.removeListItem('forced', position)}
              />
            </Group>
          ))}
          <Button
            variant="default"
            size="xs"
            w="fit-content"
            leftSection={<Plus size={14} />}
            onClick={() => form.insertListItem('forced', { unit: '', variant: variants.at(-1)?.id ?? '' })}
          >
            Add a test user
          </Button>
        </Stack>
      </Input.Wrapper>
    </>
  );
}
