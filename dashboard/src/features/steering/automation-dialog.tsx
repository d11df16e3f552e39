import {
  ActionIcon,
  Button,
  Checkbox,
  Group,
  Input,
  NumberInput,
  SimpleGrid,
  Stack,
  TextInput,
} from '@mantine/core';
import { useForm } from '@mantine/form';
import { Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Dialog } from '../../ui/dialog';
import { faultsOf, required } from '../../ui/faults';
import { RevisionProblem } from '../experiments/controls/revision-problem';
import { useRevision } from '../experiments/controls/use-revision';
import { type Edit, useExperiment } from '../experiments/experiments';
import { plain } from '../experiments/form/share-inputs';
import { useScope } from '../team/scope';
import { automationOf, editOf } from './automation';

export function AutomationDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { timeZone } = useScope().project;
  const form = useForm({
    initialValues: automationOf(useExperiment(), timeZone),
    validate: { ramp: { at: required('Give a time'), traffic: required('Give a percentage') } },
  });
  const revision = useRevision({ onSuccess: onClose, onError: (error) => form.setErrors(faultsOf(error)) });
  const edit = (): Edit => editOf(form.values, timeZone);
  return (
    <Dialog
      title="Automation"
      action="Save"
      size="lg"
      pending={revision.isPending}
      onSubmit={form.onSubmit(() => revision.save(edit()))}
      onClose={onClose}
    >
      <Checkbox
        label="Pause when a guardrail is breached"
        description={
          revision.base.guardrails.length === 0
            ? 'It has no guardrail yet.'
            : 'Everyone then gets the control until a person resumes it.'
        }
        {...form.getInputProps('pauseOnHarm', { type: 'checkbox' })}
      />
      <Checkbox
        label="Let a bandit move the weights"
        description="New units go more and more to the variant that leads on the first goal. That earns more during the run, and measures the others less well."
        {...form.getInputProps('hasBandit', { type: 'checkbox' })}
      />
      {form.values.hasBandit && (
        <SimpleGrid cols={2}>
          <NumberInput
            label="Hours between updates"
            placeholder="24"
            {...plain}
            {...form.getInputProps('bandit.hours')}
          />
          <NumberInput
            label="Least share of a variant"
            placeholder={String(Number((20 / revision.base.variants.length).toFixed(2)))}
            rightSection="%"
            {...plain}
            {...form.getInputProps('bandit.floor')}
          />
        </SimpleGrid>
      )}
      <Input.Wrapper
        label="Ramp"
        labelElement="div"
        description={`Times are in ${timeZone}. A step is skipped if the experiment is not running then.`}
      >
        <Stack gap="xs" mt="xs" align="flex-start">
          {form.values.ramp.map((_, at) => (
            <Group key={at} gap="xs" wrap="nowrap" align="flex-start" maw="100%">
              <TextInput
                type="datetime-local"
                aria-label={`Time of step ${at + 1}`}
                miw={0}
                {...form.getInputProps(`ramp.${at}.at`)}
              />
              <NumberInput
                aria-label={`Traffic of step ${at + 1}`}
                rightSection="%"
                flex="0 0 6rem"
                {...plain}
                {...form.getInputProps(`ramp.${at}.traffic`)}
              />
              <ActionIcon
                variant="subtle"
                color="gray"
                size="input-sm"
                aria-label={`Remove step ${at + 1}`}
                onClick={() => form.removeListItem('ramp', at)}
              >
                <X size={16} />
              </ActionIcon>
            </Group>
          ))}
          <Button
            variant="default"
            size="xs"
            leftSection={<Plus size={14} />}
            onClick={() => form.insertListItem('ramp', { at: '', traffic: '' })}
          >
            Add a step
          </Button>
        </Stack>
      </Input.Wrapper>
      <RevisionProblem revision={revision} edit={edit} beside={['ramp']} />
    </Dialog>
  );
}
