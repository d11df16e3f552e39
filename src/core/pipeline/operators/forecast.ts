import { z } from 'zod';
import { bandsOf, LEAST_POINTS } from '../../series/bands.js';
import type { Operator } from '../operator.js';
import { checkUsage, constantOf, levelOf } from './arguments.js';
import { phasesOf, spanOf } from './calendar.js';
import { flag, figures, resultOf } from './result.js';
import { seriesOf } from './series.js';

const MOST_AHEAD = 366;

export const forecast: Operator = {
  name: 'forecast',
  signature: 'forecast(measure, 14, level = 0.95)',
  description: 'Continues each series by its trend and seasons, with an interval for each value.',

  async apply(input, call, by, bench) {
    checkUsage(forecast, call, { args: [1, 2], options: ['level'], noBy: by });
    const ahead = constantOf(
      call.args[1],
      z.int().min(1).max(MOST_AHEAD).default(14),
      `Give the number of buckets to forecast, from 1 to ${MOST_AHEAD}.`,
    );
    const level = levelOf(call, 0.95);
    const {
      columns,
      grain,
      time,
      measure,
      series,
      next,
      rows: given,
    } = await seriesOf(input, call, ahead, bench);
    const isKept = (_: unknown, at: number): boolean => at !== measure && columns[at]!.role === 'dimension';

    const rows = [];
    let short = 0;
    for (const points of series) {
      const recent = points.slice(-ahead - spanOf(grain));
      const values = recent.map(({ value, isWhole }) => (isWhole ? value : null));
      const bands = (await bandsOf(values, phasesOf(recent, grain), level))?.slice(-ahead);
      for (const { row, value } of points.slice(0, -ahead))
        if (value !== null) rows.push([...row.filter(isKept), value, null, null, false]);
      if (!bands) short++;
      for (const [at, { expected, lower, upper }] of (bands ?? []).entries())
        rows.push([...points.at(at - ahead)!.row.filter(isKept), expected, lower, upper, true]);
    }

    if (given.some((row) => ((row[time] as string | null) ?? '') >= next.cell))
      bench.notice(
        `The ${grain} of ${next.cell} is not whole, so the forecast starts with it and does not use its rows.`,
      );
    if (short > 0)
      bench.notice(
        `A forecast needs ${LEAST_POINTS} whole ${grain}s with a value. ${short} of ${series.length} series had fewer.`,
      );
    const made = [
      ...columns.filter(isKept),
      columns[measure]!,
      ...figures('lower', 'upper'),
      flag('forecast'),
    ];
    return resultOf(bench, call, made, rows);
  },
};
