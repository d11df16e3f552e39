import { Button, Group, Modal, Paper, Stack, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { api, unwrap } from '../../../api/client';
import { useWrite } from '../../../api/use-write';
import { countOf } from '../../../ui/figures';
import { Loaded } from '../../../ui/loaded';
import { Notice } from '../../../ui/notice';
import { ProblemAlert } from '../../../ui/problem-alert';
import { Remark } from '../../../ui/remark';
import { RemovalDialog } from '../../../ui/removal';
import { Time } from '../../../ui/time';
import { useScope } from '../../team/scope';
import { describeViewer } from '../links/viewer-fields';
import { SubscriptionForm } from './subscription-form';
import { describeSchedule, type Subscription, SUBSCRIPTION_API, useSubscriptions } from './subscriptions';

export function DeliveryWarning({ board }: { board: string }): ReactNode {
  const problems = useSubscriptions(board, 60).data?.subscriptions.flatMap(
    ({ delivery }) => delivery?.problems ?? [],
  );
  return (
    problems?.[0] && (
      <Notice title="The last e-mail of this board did not go out in full">{problems[0]}</Notice>
    )
  );
}

function Summary({ recipients, schedule, viewer, dueAt, delivery }: Subscription): ReactNode {
  return (
    <>
      <Text size="sm" fw={600}>
        {describeSchedule(schedule)}, to {recipients.join(', ')}
      </Text>
      <Text size="xs" c="dimmed">
        {describeViewer(viewer)}. The next {delivery?.waiting.length ? 'try' : 'e-mail'} is on{' '}
        <Time at={dueAt} />.
      </Text>
      {delivery && (
        <Stack component="ul" className="remarks" gap={4}>
          {delivery.sent.length > 0 && (
            <Remark tone="good">
              The e-mail of <Time at={delivery.startedAt} /> went to{' '}
              {countOf(delivery.sent.length, 'recipient')}.
            </Remark>
          )}
          {delivery.problems.map((problem) => (
            <Remark key={problem} tone="error">
              {problem}
            </Remark>
          ))}
        </Stack>
      )}
    </>
  );
}

export function SubscriptionsDialog({ board, onClose }: { board: string; onClose: () => void }): ReactNode {
  const { path } = useScope();
  const list = useSubscriptions(board, 2);
  const [{ step, chosen }, setView] = useState<{ step?: 'Edit' | 'End'; chosen?: Subscription }>({});
  const address = (id: string): { params: { path: typeof path & { key: string; id: string } } } => ({
    params: { path: { ...path, key: board, id } },
  });
  const send = useWrite((id: string) => unwrap(api.POST(`${SUBSCRIPTION_API}/send`, address(id))));

  if (step === 'Edit')
    return <SubscriptionForm board={board} subscription={chosen} onClose={() => setView({})} />;
  if (chosen) {
    return (
      <RemovalDialog
        title="End this subscription?"
        action="End subscription"
        remove={() => unwrap(api.DELETE(SUBSCRIPTION_API, address(chosen.id)))}
        onClose={() => setView({})}
      >
        No more e-mails go to {chosen.recipients.join(', ')}.
      </RemovalDialog>
    );
  }
  return (
    <Modal opened title="E-mail this board" size="lg" onClose={onClose} className="wraps">
      <Loaded query={list} height={80}>
        {({ canSend, subscriptions }) => (
          <>
            {canSend ? (
              <Text size="sm">Each e-mail has every tile as a table, and as a CSV file.</Text>
            ) : (
              <Notice title="This server cannot send e-mail yet">
                Start it with LIFTGATE_SMTP_URL and LIFTGATE_MAIL_FROM.
              </Notice>
            )}
            {subscriptions.map((subscription) => (
              <Paper key={subscription.id} withBorder p="sm">
                <Stack gap={6}>
                  <Summary {...subscription} />
                  <Group gap={6}>
                    <Button
                      variant="default"
                      size="xs"
                      loading={send.isPending}
                      onClick={() => send.mutate(subscription.id)}
                    >
                      Send now
                    </Button>
                    {(['Edit', 'End'] as const).map((action) => (
                      <Button
                        key={action}
                        variant="default"
                        size="xs"
                        onClick={() => setView({ step: action, chosen: subscription })}
                      >
                        {action}
                      </Button>
                    ))}
                  </Group>
                </Stack>
              </Paper>
            ))}
            <ProblemAlert error={send.error} />
            <Group justify="flex-end" gap="xs">
              <Button variant="default" onClick={onClose}>
                Done
              </Button>
              <Button disabled={!canSend} onClick={() => setView({ step: 'Edit' })}>
                New subscription
              </Button>
            </Group>
          </>
        )}
      </Loaded>
    </Modal>
  );
}
