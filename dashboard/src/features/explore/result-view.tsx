import './result/result.css';
import { Skeleton, Text } from '@mantine/core';
import { lazy, type ReactNode, Suspense, use } from 'react';
import { formatCount } from '../../ui/figures';
import { ScopeContext } from '../team/scope';
import { type Chart, isTemporal, kindFor, timelineOf } from './result/charts';
import { Cohorts } from './result/cohorts';
import { Funnel } from './result/funnel';
import { Numbers } from './result/numbers';
import { Pivot } from './result/pivot';
import { Ranking } from './result/ranking';
import { dimensionsOf, type ViewProps } from './result/result';
import { RowsTable } from './result/rows-table';
import { Timeline } from './result/timeline';

const Plots = lazy(() => import('./result/plots'));

const views = { table: RowsTable, funnel: Funnel, cohort: Cohorts, number: Numbers };

interface Props extends Omit<ViewProps, 'timeZone'> {
  /** One that cannot show the result gives way to the best that can. */
  chart?: Partial<Chart>;
  /** By default the project's. */
  timeZone?: string;
  /** By default as much as the chart needs. */
  height?: number | string;
}

function View({ chart, ...view }: ViewProps & Pick<Props, 'chart'>): ReactNode {
  const kind = kindFor(view.result, chart?.kind);
  const dimensions = dimensionsOf(view.result);
  if (timelineOf(view.result)) return <Timeline {...view} />;
  if (kind === 'pivot') return <Pivot {...view} across={chart?.across} />;
  if (kind === 'bar' && dimensions.length === 1 && !dimensions.some(isTemporal)) return <Ranking {...view} />;
  if (kind === 'line' || kind === 'bar' || kind === 'histogram') return <Plots {...view} shape={kind} />;
  const Plain = views[kind];
  return <Plain {...view} />;
}

export function ResultView({ timeZone, height, ...view }: Props): ReactNode {
  const { rows, truncated } = view.result;
  const scope = use(ScopeContext);
  return (
    <div className="result-view" style={{ height }}>
      <Suspense fallback={<Skeleton className="plot-row" />}>
        {rows.length === 0 ? (
          <Text size="sm" c="dimmed" ta="center" py="xl">
            No rows match.
          </Text>
        ) : (
          <View {...view} timeZone={timeZone ?? scope?.project.timeZone ?? 'UTC'} />
        )}
      </Suspense>
      {truncated && (
        <Text size="xs" c="dimmed">
          Only the first {formatCount(rows.length)} rows are shown. Export the CSV for the rest.
        </Text>
      )}
    </div>
  );
}
