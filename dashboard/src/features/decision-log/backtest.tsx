import { Group, Loader, Stack, Text } from '@mantine/core';
import { useInterval } from '@mantine/hooks';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { api, type Schemas, unwrap } from '../../api/client';
import { type Column, DataTable } from '../../ui/data-table';
import { countOf, formatCount } from '../../ui/figures';
import { Loaded } from '../../ui/loaded';
import { Remark } from '../../ui/remark';
import { Time } from '../../ui/time';
import { Value } from '../../ui/value';
import { type Content, DECISION_API, useDecisionPath } from '../decisions/decisions';
import { situationOf } from '../decisions/workbench/situation';
import { TryLink } from '../decisions/workbench/try-link';
import { Inputs } from './inputs';

type Report = Schemas['Backtest'];

const resultOf = ({ value, error }: Schemas['BacktestResult']): ReactNode =>
  error ? `The error ${error}` : <Value of={value} />;

const columns: Column<Report['changes'][number]>[] = [
  { title: 'Now', width: '15%', cell: ({ from }) => resultOf(from) },
  { title: 'With the draft', width: '15%', cell: ({ to }) => resultOf(to) },
  { title: 'Requests', width: 100, cell: ({ requests }) => formatCount(requests) },
  {
    title: 'Such as',
    wide: true,
    cell: ({ samples }) => (
      <Stack gap={6}>
        {samples.map(({ at, inputs }, position) => (
          <Group key={position} wrap="nowrap" align="flex-start" gap="xs">
            <Inputs of={inputs} />
            <TryLink situation={{ ...situationOf(inputs), now: at }} />
          </Group>
        ))}
      </Stack>
    ),
  },
];

interface Props {
  content: Content;
  /** Differs whenever the content or the live version does. */
  stamp: string;
  /** Only its sentence. */
  isBrief?: boolean;
}

export function Backtest({ content, stamp, isBrief }: Props): ReactNode {
  const path = useDecisionPath();
  const backtest = useQuery({
    queryKey: ['backtest', path, stamp],
    queryFn: () => unwrap(api.POST(`${DECISION_API}/backtest`, { params: { path }, body: content })),
    staleTime: 'static',
    gcTime: 0,
  });
  if (backtest.isPending) return <Running />;
  return (
    <Loaded query={backtest}>
      {(report) => (
        <Stack gap="sm">
          <Text fw={600} role="status" className="wraps">
            {report.summary}
          </Text>
          {!isBrief && <Details {...report} />}
        </Stack>
      )}
    </Loaded>
  );
}

function Running(): ReactNode {
  const [seconds, setSeconds] = useState(0);
  useInterval(() => setSeconds((count) => count + 1), 1000, { autoInvoke: true });
  return (
    <Group gap="sm" wrap="nowrap" role="progressbar" aria-label="Loading">
      <Loader size="xs" />
      <Text size="sm">
        Replaying the logged requests{seconds > 0 && `: ${seconds} s, of about 30 at most`}…
      </Text>
    </Group>
  );
}

function Details({ changes, lacking, replayed, requests, since }: Report): ReactNode {
  return (
    <>
      {lacking.length > 0 && (
        <Stack component="ul" gap="xs" className="remarks">
          {lacking.map(({ attribute, masked, requests: unknown }) => (
            <Remark key={attribute} tone={unknown > 0 ? 'warning' : 'note'}>
              <b>{attribute}</b>{' '}
              {masked
                ? 'is sensitive, so it is never logged'
                : 'was not logged, because no rule read it then'}
              . It leaves {countOf(unknown, 'answer')} unknown.
            </Remark>
          ))}
        </Stack>
      )}
      {changes.length > 0 && (
        <DataTable label="Changed answers" rows={changes} rowKey={(_change, at) => at} columns={columns} />
      )}
      {since && (
        <Text size="xs" c="dimmed">
          Replayed {countOf(replayed, 'logged request')} since <Time at={since} />
          {replayed < requests && `, a sample that stands for ${formatCount(requests)}`}. Segments, lists and
          experiments are as they are now.
        </Text>
      )}
    </>
  );
}
