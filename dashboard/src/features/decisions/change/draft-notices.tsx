import { Button, Group, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api, type Schemas, unwrap } from '../../../api/client';
import { useWrite } from '../../../api/use-write';
import { Notice } from '../../../ui/notice';
import { ProblemAlert } from '../../../ui/problem-alert';
import { Ago, Time } from '../../../ui/time';
import { type Draft, DRAFT_API, draftPath, useDecision, useDecisionPath, versionQuery } from '../decisions';
import { Differences, fieldList } from './differences';
import { useWorkingCopy } from './working-copy';

/** What has happened to the draft, or around it, that its editor must know. */
export function DraftNotices(): ReactNode {
  const { version } = useDecision();
  const { draft, unsaved, save } = useWorkingCopy();
  const seen = save.isPending ? undefined : unsaved?.draft;
  return (
    <>
      {seen && !draft && (
        <Notice title={`Draft ${seen.id} was published or discarded in the meantime`}>
          <Text size="sm">Your changes are still here. Saving puts them in a new draft.</Text>
        </Notice>
      )}
      {unsaved && !unsaved.draft && unsaved.version < version && (
        <Notice title={`Version ${version} was published while you were editing`}>
          <Text size="sm">
            Its changes are kept. If you both changed the same thing, saving shows you who changed what.
          </Text>
        </Notice>
      )}
      {seen && draft && draft.revision > seen.revision && <Overtaken draft={draft} />}
      {draft && draft.conflicts.length > 0 && <Conflicts draft={draft} />}
      {draft?.publishAt && <Schedule id={draft.id} at={draft.publishAt} />}
      {draft?.failure && (
        <Notice title="It was not published when it was due">
          <Text size="sm" className="preformatted">
            {draft.failure}
          </Text>
        </Notice>
      )}
    </>
  );
}

function Overtaken({ draft }: { draft: Draft }): ReactNode {
  const { unsaved, save } = useWorkingCopy();
  return (
    <Notice title={`${draft.author} saved this draft while you were editing`}>
      <Text size="sm">
        Your changes are still in the editor. This is how their draft differs from what is live:
      </Text>
      <Differences of={draft.differences} />
      <Text size="sm">
        Saving on top replaces the draft&apos;s {fieldList(Object.keys(unsaved?.edit ?? {}))} with yours, and
        keeps the rest.
      </Text>
      <Group gap="xs">
        <Button size="xs" variant="default" onClick={() => save.mutate('apart')}>
          Save mine as another draft
        </Button>
        <Button size="xs" variant="default" onClick={() => save.mutate('on-top')}>
          Save mine on top
        </Button>
      </Group>
    </Notice>
  );
}

function Conflict({ version, author, at, fields, note }: Schemas['ListedVersion']): ReactNode {
  const theirs = useQuery(versionQuery(useDecisionPath(), version)).data;
  return (
    <>
      <Text size="sm">
        {author} changed the {fieldList(fields)} in version {version}, <Ago at={at} />
        {note ? `: “${note}”` : '.'}
      </Text>
      {theirs && <Differences of={theirs.differences.filter(({ field }) => fields.includes(field))} />}
    </>
  );
}

function Conflicts({ draft: { id, revision, live, conflicts } }: { draft: Draft }): ReactNode {
  const path = draftPath(useDecisionPath(), id);
  const { unsaved } = useWorkingCopy();
  const overrule = useWrite(() =>
    unwrap(api.PATCH(DRAFT_API, { params: { path }, body: { revision, version: live, overrule: true } })),
  );
  return (
    <Notice title="This draft would undo a newer change">
      {conflicts.map((conflict) => (
        <Conflict key={conflict.version} {...conflict} />
      ))}
      <Text size="sm">
        Copy whatever should stay into the draft, save it, and confirm it here. Until then it cannot be
        published.
      </Text>
      <Button
        size="xs"
        variant="default"
        disabled={unsaved !== null}
        loading={overrule.isPending}
        onClick={() => overrule.mutate()}
      >
        Keep the draft as it is
      </Button>
      <ProblemAlert error={overrule.error} />
    </Notice>
  );
}

function Schedule({ id, at }: { id: number; at: string }): ReactNode {
  const path = draftPath(useDecisionPath(), id);
  const cancel = useWrite(() => unwrap(api.DELETE(`${DRAFT_API}/schedule`, { params: { path } })));
  return (
    <Notice title="This draft is scheduled">
      <Text size="sm">
        It is checked again and published on <Time at={at} />.
      </Text>
      <Button size="xs" variant="default" loading={cancel.isPending} onClick={() => cancel.mutate()}>
        Cancel the schedule
      </Button>
      <ProblemAlert error={cancel.error} />
    </Notice>
  );
}
