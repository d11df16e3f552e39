import { Box, Button, Group, Stack } from '@mantine/core';
import { type FormErrors, useForm } from '@mantine/form';
import { useBlocker, useNavigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { ButtonLink } from '../../ui/links';
import { useFaultFocus } from '../../ui/faults';
import { Page, Section } from '../../ui/page';
import { changedFields } from '../team/changed-fields';
import { useScope } from '../team/scope';
import { RevisionProblem } from './controls/revision-problem';
import { useRevision } from './controls/use-revision';
import { EXPERIMENT_PAGE, titleOf, useExperimentPath } from './experiments';
import { serverFaults, typingFaults } from './form/faults';
import { formFields, parts } from './form/parts';
import { definitionOf, type Values, valuesOf } from './form/values';
import { WithExperiment } from './with-experiment';

export function EditPage(): ReactNode {
  return (
    <WithExperiment>
      <Editor />
    </WithExperiment>
  );
}

function Editor(): ReactNode {
  const { timeZone } = useScope().project;
  const navigate = useNavigate();
  const back = { to: `${EXPERIMENT_PAGE}/setup`, params: useExperimentPath(), ignoreBlocker: true } as const;
  const focusFirstFault = useFaultFocus();
  const revision = useRevision({
    onSuccess: () => navigate(back),
    onError: (error) => show(serverFaults(error)),
  });
  const { base } = revision;
  const form = useForm<Values>({ initialValues: valuesOf(base, timeZone), validate: typingFaults });
  useBlocker({
    shouldBlockFn: () => form.isDirty() && !confirm('Leave without saving your changes?'),
    enableBeforeUnload: () => form.isDirty(),
  });

  function show(faults: FormErrors): void {
    form.setErrors(faults);
    focusFirstFault();
  }

  /** Only what was changed here, so that saving over a colleague's edit keeps the rest of it. */
  function edit(): Record<string, unknown> {
    const [before, after] = [form.getInitialValues(), form.getValues()].map((values) =>
      definitionOf(values, timeZone, base.plan?.date),
    );
    return Object.fromEntries(changedFields(before, after).map(({ field, to }) => [field, JSON.parse(to)]));
  }

  const lead =
    base.status === 'draft'
      ? undefined
      : 'Changing the unit, the design, the control or the list of variants needs a restart. You will be asked first.';
  return (
    <Box maw="48rem" mx="auto">
      <Page title={`Edit ${titleOf(base)}`} lead={lead}>
        <form noValidate onSubmit={form.onSubmit(() => revision.save(edit()), show)}>
          <Stack>
            {parts.map(({ label, lead, Fields }) => (
              <Section key={label} title={label} lead={lead}>
                <Fields form={form} />
              </Section>
            ))}
            <RevisionProblem revision={revision} edit={edit} beside={formFields} />
            <Group justify="flex-end" gap="xs">
              <ButtonLink {...back} variant="default">
                Cancel
              </ButtonLink>
              <Button type="submit" loading={revision.isPending}>
                Save changes
              </Button>
            </Group>
          </Stack>
        </form>
      </Page>
    </Box>
  );
}
