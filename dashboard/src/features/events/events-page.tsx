import { Button, EmptyState, SegmentedControl, Stack } from '@mantine/core';
import { useNavigate, useSearch } from '@tanstack/react-router';
import { CircleCheck, Pause, Play, Radio } from 'lucide-react';
import type { ReactNode } from 'react';
import { countOf, listOf } from '../../ui/figures';
import { ButtonLink } from '../../ui/links';
import { Loaded } from '../../ui/loaded';
import { Notice } from '../../ui/notice';
import { Page, Panel } from '../../ui/page';
import { Ago } from '../../ui/time';
import { SCOPE, useScope } from '../team/scope';
import { AcceptedTable, RejectedTable } from './event-tables';
import { type RecentEvents, useRecentEvents } from './events';

function Summary({ accepted: [latest], rejected }: RecentEvents): ReactNode {
  return (
    <>
      {latest ? (
        <>
          The latest event arrived <Ago at={latest.receivedAt} />.
        </>
      ) : (
        'No event has arrived yet.'
      )}{' '}
      {rejected[0] && (
        <b>
          {countOf(rejected.length, 'recent rejection')}, the latest <Ago at={rejected[0].receivedAt} />.
        </b>
      )}
    </>
  );
}

function Placeholders({ placeholders }: RecentEvents): ReactNode {
  if (placeholders.length === 0) return null;
  const ids = listOf(placeholders.map(({ id, count }) => `“${id}” in ${countOf(count, 'event')}`));
  return (
    <Notice title="Some events have a placeholder for an id">
      In the last day: {ids}. Such an id names nobody, so it links no ids and counts for no unit. Leave the id
      out until your app knows it.
    </Notice>
  );
}

export function EventsPage(): ReactNode {
  const search = useSearch({ from: `/session${SCOPE}/events` });
  const navigate = useNavigate({ from: `${SCOPE}/events` as const });
  const { show = 'accepted', paused } = search;
  const events = useRecentEvents(!paused);
  return (
    <Page
      title="Events"
      lead={events.data && <Summary {...events.data} />}
      actions={
        <Button
          variant="default"
          leftSection={paused ? <Play size={14} /> : <Pause size={14} />}
          onClick={() =>
            void navigate({ search: { ...search, paused: paused ? undefined : true }, replace: true })
          }
        >
          {paused ? 'Resume live view' : 'Pause live view'}
        </Button>
      }
    >
      {events.data && <Placeholders {...events.data} />}
      <Loaded query={events}>
        {({ accepted, rejected }) => (
          <Panel>
            <Stack>
              <SegmentedControl
                aria-label="Show"
                w="fit-content"
                value={show}
                data={[
                  { value: 'accepted', label: 'Accepted' },
                  { value: 'rejected', label: `Rejected (${rejected.length})` },
                ]}
                onChange={(value) => void navigate({ search: { ...search, show: value } })}
              />
              {show === 'accepted' &&
                (accepted.length > 0 ? <AcceptedTable events={accepted} /> : <NoEvents />)}
              {show === 'rejected' &&
                (rejected.length > 0 ? <RejectedTable events={rejected} /> : <NoRejections />)}
            </Stack>
          </Panel>
        )}
      </Loaded>
    </Page>
  );
}

function NoEvents(): ReactNode {
  const { path } = useScope();
  return (
    <EmptyState
      py="xl"
      icon={<Radio />}
      title="Waiting for the first event"
      description={`Send events with the Node SDK, or point any Segment client at ${location.origin} with a key as its write key. They appear here within seconds.`}
    >
      <EmptyState.Actions>
        <ButtonLink to={`${SCOPE}/settings`} params={path} variant="default">
          Create a key
        </ButtonLink>
      </EmptyState.Actions>
    </EmptyState>
  );
}

function NoRejections(): ReactNode {
  return (
    <EmptyState
      py="xl"
      icon={<CircleCheck />}
      title="Nothing rejected since the server started"
      description="An event that cannot be stored appears here, with the reason."
    />
  );
}
