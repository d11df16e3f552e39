import { pathText } from '@liftgate/sdk/evaluator';
import { useQueries, useQuery } from '@tanstack/react-query';
import { useScope } from '../../team/scope';
import { type Answer, answerQuery } from '../queries';
import type { Outline, Part } from '../question/outline';
import { joined } from '../question/write';
import type { Chart } from '../result/charts';
import { cutOf } from '../result/pivot';

const listed = (parts: readonly Part[]): string => parts.map(({ text }) => text).join(', ');

/** Asks again by fewer dimensions: distinct counts, means and quantiles cannot be added up from the rows on screen. */
export function useTotals(
  answer: Answer,
  { source, by, measures, isWhole }: Outline,
  chart: Chart,
): Answer[] {
  const { path } = useScope();
  const cut = cutOf(by.length, chart.across);
  const overTime = by.filter(({ bucket }) => bucket).slice(0, 1);
  const subsets = [
    [],
    ...(by.length > 1 ? [overTime] : []),
    ...(chart.kind === 'pivot' ? [by.slice(0, cut), by.slice(cut)] : []),
  ];
  const hasTotals = isWhole && by.length > 0 && measures.length > 0 && answer.rows.length > 0;
  const pipelines = subsets.map((subset) =>
    joined(...source, `${subset.length > 0 ? `by ${listed(subset)} ` : ''}measure ${listed(measures)}`),
  );
  return useQueries({
    queries: [...new Set(hasTotals ? pipelines : [])].map((pipeline) => answerQuery(path, pipeline)),
    combine: (results) => results.flatMap(({ data }) => data ?? []),
  });
}

/** A series with too many lines is cut in time. Asked for its largest rows, it keeps the lines that are drawn. */
export function useUncut(
  answer: Answer,
  { source, rest, by, measures, isWhole }: Outline,
  chart: Chart,
): Answer {
  const measure = answer.columns[by.length];
  const isCut = answer.truncated && isWhole && chart.kind === 'line' && by.length > 1 && measures.length > 0;
  const largest =
    isCut && measure
      ? joined(...source, ...rest, `sort ${pathText('context', [measure.name])} desc`)
      : undefined;
  return useQuery(answerQuery(useScope().path, largest)).data ?? answer;
}
