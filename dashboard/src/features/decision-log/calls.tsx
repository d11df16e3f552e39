import { Button, Group, Text, TextInput } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { FormEvent, ReactNode } from 'react';
import { api, ENVIRONMENT, type Schemas, unwrap } from '../../api/client';
import { useUrlState } from '../../shell/url-state';
import { type Column, DataTable } from '../../ui/data-table';
import { Loaded } from '../../ui/loaded';
import { Section } from '../../ui/page';
import { Time } from '../../ui/time';
import { Value } from '../../ui/value';
import { useDecision, useDecisionPath } from '../decisions/decisions';
import { Replay } from './replay';

const PAGE_SIZE = 10;

/** Shown for a decision that is audited, or once was. */
export function Calls(): ReactNode {
  const path = useDecisionPath();
  const { audited } = useDecision();
  const [{ unit, older, call }, setUrl] = useUrlState();
  const query = { decision: path.key, unit, before: older };
  const calls = useQuery({
    queryKey: ['calls', path, query],
    queryFn: () => unwrap(api.GET(`${ENVIRONMENT}/calls`, { params: { path, query } })),
  });
  if (!audited && !unit && !calls.data?.length) return null;

  const lookUp = (event: FormEvent<HTMLFormElement>): void => {
    event.preventDefault();
    void setUrl({
      unit: (new FormData(event.currentTarget).get('unit') as string).trim() || undefined,
      older: undefined,
    });
  };
  const columns: Column<Schemas['ListedCall']>[] = [
    { title: 'When', cell: ({ at }) => <Time at={at} precision="second" /> },
    { title: 'Unit', cell: (row) => row.unit ?? '–' },
    {
      title: 'Answer',
      cell: ({ answer }) =>
        answer.reason === 'ERROR' ? `The error ${answer.code}` : <Value of={answer.value} />,
    },
    { title: 'Version', width: 70, cell: ({ answer }) => answer.version },
    {
      title: 'Actions',
      untitled: true,
      width: 80,
      cell: ({ id }) => (
        <Button size="compact-xs" variant="light" onClick={() => void setUrl({ call: id })}>
          Replay
        </Button>
      ),
    },
  ];
  return (
    <Section title="Audited calls" lead="Every call is stored. Replay one to see why it got its answer.">
      <form onSubmit={lookUp}>
        <Group gap="xs" wrap="nowrap">
          <TextInput
            key={unit}
            name="unit"
            type="search"
            aria-label="Unit's id"
            placeholder="A unit's id"
            flex="0 1 20rem"
            defaultValue={unit}
          />
          <Button type="submit" variant="default" flex="none">
            Look up
          </Button>
        </Group>
      </form>
      <Loaded query={calls}>
        {(rows) =>
          rows.length === 0 ? (
            <Text size="sm">{unit ? `No call is stored for “${unit}”.` : 'No call is stored yet.'}</Text>
          ) : (
            <>
              <DataTable
                label="Audited calls"
                rows={rows.slice(0, PAGE_SIZE)}
                rowKey={({ id }) => id}
                columns={columns}
              />
              <Group gap="xs" display={older || rows.length > PAGE_SIZE ? undefined : 'none'}>
                {older && (
                  <Button size="xs" variant="default" onClick={() => void setUrl({ older: undefined })}>
                    Newest calls
                  </Button>
                )}
                {rows.length > PAGE_SIZE && (
                  <Button
                    size="xs"
                    variant="default"
                    onClick={() => void setUrl({ older: rows[PAGE_SIZE - 1]?.id })}
                  >
                    Older calls
                  </Button>
                )}
              </Group>
            </>
          )
        }
      </Loaded>
      {call && <Replay id={call} onClose={() => void setUrl({ call: undefined })} />}
    </Section>
  );
}
