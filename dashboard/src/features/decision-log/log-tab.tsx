import { NativeSelect, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api, type Schemas, unwrap } from '../../api/client';
import { every } from '../../api/query-client';
import { useUrlState } from '../../shell/url-state';
import { type Column, DataTable } from '../../ui/data-table';
import { countOf } from '../../ui/figures';
import { Loaded } from '../../ui/loaded';
import { Section } from '../../ui/page';
import { Ago } from '../../ui/time';
import { Value } from '../../ui/value';
import { DECISION_API, useDecision, useDecisionPath } from '../decisions/decisions';
import { situationOf } from '../decisions/workbench/situation';
import { TryLink } from '../decisions/workbench/try-link';
import { Calls } from './calls';
import { Hits } from './hits';
import { Inputs } from './inputs';

type Sample = Schemas['DecisionLog']['samples'][number];

const OFFERED_VERSIONS = 100;

function answerOf({ value, reason, code }: Sample): ReactNode {
  if (reason === 'ERROR') return `The error ${code}`;
  return value === undefined ? <i>masked</i> : <Value of={value} />;
}

const columns: Column<Sample>[] = [
  { title: 'When', width: 140, cell: ({ at }) => <Ago at={at} /> },
  { title: 'Inputs', wide: true, cell: ({ inputs }) => <Inputs of={inputs} /> },
  { title: 'Answer', width: '20%', cell: answerOf },
  { title: 'Version', width: 70, cell: ({ version }) => version },
  {
    title: 'Actions',
    untitled: true,
    width: 70,
    cell: ({ inputs, at }) => <TryLink situation={{ ...situationOf(inputs), now: at }} />,
  },
];

export function LogTab(): ReactNode {
  const { version } = useDecision();
  if (version === 0)
    return (
      <Section title="Nothing is logged yet" lead="Calls are counted and sampled once it is published." />
    );
  return (
    <>
      <Calls />
      <Log />
    </>
  );
}

function Log(): ReactNode {
  const path = useDecisionPath();
  const { version: live } = useDecision();
  const [{ version = live }, setUrl] = useUrlState();
  const log = useQuery({
    queryKey: ['log', path, version],
    queryFn: () => unwrap(api.GET(`${DECISION_API}/log`, { params: { path, query: { version } } })),
    refetchInterval: every(10),
  });
  const versions = Array.from({ length: Math.min(live, OFFERED_VERSIONS) }, (_, at) => ({
    value: String(live - at),
    label: `Version ${live - at}`,
  }));
  return (
    <>
      <Section
        title="Hits"
        lead={
          log.data &&
          `The server answered ${countOf(log.data.calls, 'call')} with version ${version}. Calls that an SDK answers by itself are not counted.`
        }
        actions={
          live > 1 && (
            <NativeSelect
              aria-label="Version"
              size="xs"
              data={versions}
              value={version}
              onChange={({ target }) => void setUrl({ version: Number(target.value) })}
            />
          )
        }
      >
        <Loaded query={log}>{(data) => data.calls > 0 && <Hits log={data} />}</Loaded>
      </Section>
      {log.data && (
        <Section title="Recent requests" lead="A sample, with only the attributes that the rules read.">
          {log.data.samples.length > 0 ? (
            <DataTable
              label="Recent requests"
              rows={log.data.samples}
              rowKey={(_sample, at) => at}
              columns={columns}
            />
          ) : (
            <Text size="sm">None yet. The Set-up tab shows how to call it.</Text>
          )}
        </Section>
      )}
    </>
  );
}
