import { Progress, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { Schemas } from '../../api/client';
import { DataTable } from '../../ui/data-table';
import { formatCount, formatShare } from '../../ui/figures';
import { Loaded } from '../../ui/loaded';
import { type Content, useDecisionPath, versionQuery } from '../decisions/decisions';
import { outlineOf } from '../decisions/form/outline';

type Log = Schemas['DecisionLog'];

const MOST_SHOWN = 50;

function branchTexts({ table, rules }: Content): { branches: string[]; otherwise: string } {
  if (table) {
    const branches = table.rows.map(
      ({ when, then }) => `${when.map((cell) => cell || 'any').join(' | ')} → ${then.join(' | ')}`,
    );
    return { branches, otherwise: table.hit === 'collect' ? '' : table.otherwise.join(' | ') };
  }
  const textOf = (node?: { from: number; to: number }): string =>
    (node && rules?.slice(node.from, node.to)) ?? '';
  const { branches, otherwise } = outlineOf(rules ?? '');
  return { branches: branches.map(textOf), otherwise: textOf(otherwise) };
}

function HitTable({ log, content }: { log: Log; content: Content }): ReactNode {
  const { branches, otherwise } = branchTexts(content);
  const counts = new Map(log.branches.map(({ branch, hits }) => [branch, hits]));
  const noun = content.table ? 'Row' : 'Branch';
  const all = branches.map((text, at) => ({ name: `${noun} ${at + 1}`, text, hits: counts.get(at) ?? 0 }));
  const isCut = all.length > MOST_SHOWN;
  // Rules that are one condition have no branch in their text, and match when it holds.
  const matches =
    all.length === 0 && counts.has(0) ? [{ name: 'Matched', text: otherwise, hits: counts.get(0)! }] : [];
  const rows = [
    ...matches,
    ...(isCut ? all.toSorted((a, b) => b.hits - a.hits).slice(0, MOST_SHOWN) : all),
    { name: 'Otherwise', text: matches.length > 0 ? 'false' : otherwise, hits: log.defaults },
    ...(log.errors > 0 ? [{ name: 'Errors', text: "the caller's fallback", hits: log.errors }] : []),
  ];
  return (
    <>
      <DataTable
        label="Hits"
        rows={rows}
        rowKey={({ name }) => name}
        columns={[
          { title: noun, width: 110, cell: ({ name }) => <b>{name}</b> },
          {
            title: 'Rule',
            untitled: true,
            wide: true,
            cell: ({ text }) => (
              <Text lineClamp={2} className="mono">
                {text}
              </Text>
            ),
          },
          { title: 'Hits', width: 100, cell: ({ hits }) => formatCount(hits) },
          {
            title: 'Share',
            width: 160,
            cell: ({ hits }) => (
              <>
                {formatShare(hits / log.calls)}
                <Progress value={(100 * hits) / log.calls} size="xs" mt={4} aria-hidden />
              </>
            ),
          },
        ]}
      />
      {isCut && (
        <Text size="xs" c="dimmed">
          These are the {MOST_SHOWN} with the most hits. {formatCount(all.length - counts.size)} of all{' '}
          {formatCount(all.length)} had none.
        </Text>
      )}
    </>
  );
}

export function Hits({ log }: { log: Log }): ReactNode {
  return (
    <Loaded query={useQuery(versionQuery(useDecisionPath(), log.version))}>
      {({ content }) => <HitTable log={log} content={content} />}
    </Loaded>
  );
}
