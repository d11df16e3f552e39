import './board.css';
import { ActionIcon, Group, Paper, Skeleton, Text, Title } from '@mantine/core';
import { keepPreviousData, useMutation, useQuery } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import type { CSSProperties, ReactNode } from 'react';
import { every } from '../../../api/query-client';
import { ProblemAlert } from '../../../ui/problem-alert';
import { saveFile } from '../../../ui/save-file';
import { ResultView } from '../../explore/result-view';
import type { Choice, Tile } from '../boards';
import type { Answer, Source } from './source';

interface Props {
  tile: Omit<Tile, 'pipeline'> & { pipeline?: string };
  source: Source;
  choice: Choice;
  /** Before the title, and after it. */
  grip?: ReactNode;
  menu?: ReactNode;
}

export function spanOf({ width, height }: Pick<Tile, 'width' | 'height'>): CSSProperties {
  return { '--columns': width, '--rows': height } as CSSProperties;
}

/** Without what changes with each request, so that the same rows are not drawn again. */
const figuresOf = ({ columns, rows, truncated, notices, period }: Answer): Answer => ({
  columns,
  rows,
  truncated,
  notices,
  period,
});

export function TileCard({ tile, source, choice, grip, menu }: Props): ReactNode {
  const { key, title, chart } = tile;
  const { data, error, isPlaceholderData } = useQuery({
    queryKey: ['tile', source.id, key, tile.pipeline, choice],
    queryFn: ({ signal }) => source.query(key, choice, signal),
    select: figuresOf,
    placeholderData: keepPreviousData,
    refetchInterval: every(source.refreshSeconds),
  });
  const csv = useMutation({ mutationFn: async () => saveFile(`${key}.csv`, await source.csv(key, choice)) });
  const result = error?.isRefusal ? undefined : data;
  return (
    <Paper component="section" aria-label={title} withBorder p="sm" className="tile">
      <Group gap={4} wrap="nowrap">
        {grip}
        <Title order={2} fz="sm" flex={1} miw={0} lineClamp={1} title={title}>
          {title}
        </Title>
        <ActionIcon
          variant="subtle"
          color="gray"
          size="sm"
          aria-label={`Download ${title} as CSV`}
          loading={csv.isPending}
          onClick={() => csv.mutate()}
        >
          <Download size={14} />
        </ActionIcon>
        {menu}
      </Group>
      <div className="tile-body" aria-busy={isPlaceholderData}>
        <ProblemAlert error={error ?? csv.error} />
        {result && <ResultView result={result} chart={chart} timeZone={source.timeZone} height="100%" />}
        {!result && !error && <Skeleton h="100%" role="progressbar" aria-label="Loading" />}
      </div>
      {result?.notices.map((notice) => (
        <Text key={notice} size="xs" c="dimmed" className="wraps">
          {notice}
        </Text>
      ))}
    </Paper>
  );
}
