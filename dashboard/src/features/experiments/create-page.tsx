import { Box, Button, Group, Stack, Stepper } from '@mantine/core';
import { type FormErrors, useForm } from '@mantine/form';
import { readSessionStorageValue } from '@mantine/hooks';
import { useNavigate, useSearch } from '@tanstack/react-router';
import type { FormEvent, ReactNode } from 'react';
import { api, ENVIRONMENT, unwrap } from '../../api/client';
import { useWrite } from '../../api/use-write';
import { useFaultFocus } from '../../ui/faults';
import { Page, Section } from '../../ui/page';
import { ProblemAlert } from '../../ui/problem-alert';
import { SCOPE, useScope } from '../team/scope';
import { EXPERIMENT_PAGE } from './experiments';
import { serverFaults, typingFaults } from './form/faults';
import { formFields, partOf, parts } from './form/parts';
import { blankValues, definitionOf, type Values } from './form/values';

export function CreatePage(): ReactNode {
  const { project, path } = useScope();
  const navigate = useNavigate({ from: `${SCOPE}/new-experiment` as const });
  const { step = 1 } = useSearch({ from: `/session${SCOPE}/new-experiment` });
  const position = Math.min(step, parts.length) - 1;
  const { title, lead, Fields } = parts[position] ?? parts[0];
  const isLast = position === parts.length - 1;

  const stored = `liftgate.new-experiment.${path.project}/${path.environment}`;
  const form = useForm<Values>({
    initialValues: { ...blankValues, ...readSessionStorageValue<Values | undefined>({ key: stored }) },
    onValuesChange: (values) => sessionStorage.setItem(stored, JSON.stringify(values)),
  });

  const focusFirstFault = useFaultFocus();
  const goTo = (part: number): Promise<void> => navigate({ search: { step: part + 1 } });
  const show = async (faults: FormErrors): Promise<void> => {
    form.setErrors(faults);
    const faulty = Object.keys(faults)
      .map(partOf)
      .filter((part) => part >= 0);
    if (faulty.length > 0) await goTo(Math.min(...faulty));
    focusFirstFault();
  };
  const create = useWrite(
    () =>
      unwrap(
        api.POST(`${ENVIRONMENT}/experiments`, {
          params: { path },
          body: definitionOf(form.getValues(), project.timeZone),
        }),
      ),
    {
      onSuccess: ({ key }) => {
        sessionStorage.removeItem(stored);
        return navigate({ to: `${EXPERIMENT_PAGE}/setup` as const, params: { ...path, key } });
      },
      onError: (error) => show(serverFaults(error)),
    },
  );
  const advance = (event: FormEvent): void => {
    event.preventDefault();
    const faults = Object.entries(typingFaults(form.getValues())).filter(
      ([field]) => partOf(field) <= position,
    );
    if (faults.length > 0) void show(Object.fromEntries(faults));
    else if (isLast) create.mutate();
    else void goTo(position + 1);
  };

  return (
    <Box maw="48rem" mx="auto">
      <Page title="New experiment" lead="It is saved as a draft, and nobody is affected until you start it.">
        <Stepper
          active={position}
          onStepClick={(part) => void goTo(part)}
          size="sm"
          iconSize={32}
          wrap={false}
          className="steps"
        >
          {parts.map(({ label }) => (
            <Stepper.Step key={label} label={label} aria-label={label} />
          ))}
          <Stepper.Step label="Set-up" aria-label="Set-up" allowStepSelect={false} allowStepClick={false} />
        </Stepper>
        <form noValidate onSubmit={advance}>
          <Stack>
            <Section title={title} lead={lead}>
              <Fields form={form} />
            </Section>
            <ProblemAlert error={create.error} beside={formFields} />
            <Group justify="space-between" style={{ flexDirection: 'row-reverse' }}>
              <Button type="submit" loading={create.isPending}>
                {isLast ? 'Save and set up' : 'Next'}
              </Button>
              {position > 0 && (
                <Button variant="default" onClick={() => void goTo(position - 1)}>
                  Back
                </Button>
              )}
            </Group>
          </Stack>
        </form>
      </Page>
    </Box>
  );
}
