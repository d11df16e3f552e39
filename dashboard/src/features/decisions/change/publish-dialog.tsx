import { Checkbox, Text, Textarea, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import { useQueryClient } from '@tanstack/react-query';
import { useNavigate } from '@tanstack/react-router';
import { DateTime } from 'luxon';
import { type ReactNode, useState } from 'react';
import { api, unwrap } from '../../../api/client';
import { useWrite } from '../../../api/use-write';
import { Dialog } from '../../../ui/dialog';
import { faultsOf, required } from '../../../ui/faults';
import { ProblemAlert } from '../../../ui/problem-alert';
import { useScope } from '../../team/scope';
import {
  DECISION_PAGE,
  decisionQuery,
  type Draft,
  DRAFT_API,
  draftPath,
  useDecision,
  useDecisionPath,
} from '../decisions';

export function PublishDialog({ draft, onClose }: { draft: Draft; onClose: () => void }): ReactNode {
  const path = useDecisionPath();
  const { timeZone } = useScope().project;
  const { enabled, version } = useDecision();
  const client = useQueryClient();
  const navigate = useNavigate();
  const { queryKey } = decisionQuery(path);
  // What was reviewed, whatever is saved while this is open.
  const [{ id, revision }] = useState(draft);
  const form = useForm({
    initialValues: { note: draft.note ?? '', isLater: false, at: '' },
    validate: { at: (at, { isLater }) => (isLater ? required('Give a date and a time')(at) : null) },
  });
  const { note, isLater, at } = form.values;
  const publish = useWrite(
    () => {
      const time = isLater ? (DateTime.fromISO(at, { zone: timeZone }).toISO() ?? at) : undefined;
      const body = { revision, note: note.trim() || null, at: time };
      return unwrap(api.POST(`${DRAFT_API}/publish`, { params: { path: draftPath(path, id) }, body }));
    },
    {
      onSuccess: async (decision) => {
        client.setQueryData(queryKey, decision);
        onClose();
        if (!isLater) await navigate({ to: `${DECISION_PAGE}/history`, params: path });
      },
      onError: (error) => {
        form.setErrors(faultsOf(error));
        return client.refetchQueries({ queryKey });
      },
    },
  );
  return (
    <Dialog
      title={`Publish to ${path.environment}?`}
      action={isLater ? 'Schedule' : `Publish version ${version + 1}`}
      pending={publish.isPending}
      onSubmit={form.onSubmit(() => publish.mutate())}
      onClose={onClose}
    >
      <Text size="sm">
        {enabled
          ? 'Apps get its answers within seconds of its publishing.'
          : 'The decision is switched off, and stays off.'}
        {version > 0 && ' You can roll back from the history.'}
      </Text>
      <Textarea
        label="Note"
        description="Why it changes, for the history."
        autosize
        minRows={2}
        data-autofocus
        {...form.getInputProps('note')}
      />
      <Checkbox label="Publish it later" {...form.getInputProps('isLater', { type: 'checkbox' })} />
      {isLater && (
        <TextInput
          type="datetime-local"
          label="When"
          description={`In the project's time zone, ${timeZone}.`}
          {...form.getInputProps('at')}
        />
      )}
      <ProblemAlert error={publish.error} beside={['at', 'note']} />
    </Dialog>
  );
}
