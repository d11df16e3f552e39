import { Badge, Button, Group, NativeSelect, Paper, Text } from '@mantine/core';
import { useHotkeys } from '@mantine/hooks';
import { useNavigate } from '@tanstack/react-router';
import { Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import { useUrlState } from '../../../shell/url-state';
import { DialogButton } from '../../../ui/dialog-button';
import { countOf } from '../../../ui/figures';
import { ProblemAlert } from '../../../ui/problem-alert';
import { Ago } from '../../../ui/time';
import { DECISION_PAGE, useDecision, useDecisionPath } from '../decisions';
import { DiscardDialog } from './discard-dialog';
import { DraftNotices } from './draft-notices';
import { useWorkingCopy } from './working-copy';

function Status(): ReactNode {
  const { drafts } = useDecision();
  const { draft, unsaved } = useWorkingCopy();
  if (unsaved)
    return `Unsaved changes, kept in this browser.${draft?.publishAt ? ' Saving them cancels the schedule.' : ''}`;
  if (draft) {
    return (
      <>
        Saved by {draft.author} <Ago at={draft.at} />. No app sees it yet.
      </>
    );
  }
  return drafts.length > 0
    ? `${countOf(drafts.length, 'draft')} in this menu. An edit here begins another.`
    : 'Edits go to a draft, which you review before it is live.';
}

/** Says what is being edited, and leads to the next step. `next` takes the place of the way to the review. */
export function DraftBar({ next }: { next?: ReactNode }): ReactNode {
  const { drafts, version } = useDecision();
  const path = useDecisionPath();
  const { draft, unsaved, save } = useWorkingCopy();
  const [, setUrl] = useUrlState();
  const navigate = useNavigate();
  const review = ({ id }: { id: number }): void =>
    void navigate({ to: `${DECISION_PAGE}/review`, params: path, search: { draft: id } });
  useHotkeys([['mod+S', () => unsaved && !save.isPending && save.mutate('careful')]], [], true);

  const options = [
    ...(version > 0 || !draft
      ? [{ value: '', label: version > 0 ? `Live: version ${version}` : 'New draft' }]
      : []),
    ...drafts.map(({ id, author, publishAt }) => ({
      value: String(id),
      label: `Draft ${id}, ${publishAt ? 'scheduled' : author}`,
    })),
  ];
  const isExplained = ['stale-version', 'draft-not-found'].includes(save.error?.problem?.code ?? '');
  return (
    <>
      <Paper component="section" aria-label="Draft" withBorder px="sm" py="xs" className="draft-bar">
        <Group gap="xs">
          {unsaved ? (
            <Badge color="yellow" size="lg" radius="md" leftSection={<Pencil size={12} />}>
              {draft ? `Draft ${draft.id}` : 'New draft'}
            </Badge>
          ) : (
            <NativeSelect
              aria-label="Shown"
              size="xs"
              maw={220}
              data={options}
              value={draft?.id ?? ''}
              onChange={({ target }) => void setUrl({ draft: Number(target.value) || undefined })}
            />
          )}
          <Text size="sm" c={unsaved ? undefined : 'dimmed'} flex="1 1 14rem" role="status" className="wraps">
            <Status />
          </Text>
          <Group gap={6}>
            {(unsaved ?? (draft && (version > 0 || drafts.length > 1))) && (
              <DialogButton label={unsaved ? 'Discard' : 'Discard draft'} size="xs">
                {(close) => <DiscardDialog onClose={close} />}
              </DialogButton>
            )}
            {unsaved && (
              <Button
                size="xs"
                variant="default"
                loading={save.isPending}
                onClick={() => save.mutate('careful')}
              >
                Save draft
              </Button>
            )}
            {next ?? (
              <Button
                size="xs"
                disabled={(!unsaved && !draft) || save.isPending}
                onClick={() =>
                  unsaved ? void save.mutateAsync('careful').then(review, () => undefined) : review(draft!)
                }
              >
                Review changes
              </Button>
            )}
          </Group>
        </Group>
      </Paper>
      <ProblemAlert error={isExplained ? null : save.error} title="The draft was not saved" />
      <DraftNotices />
    </>
  );
}
