import { countOf } from '../../core/report/figures.js';
import type { Report } from '../../core/report/schema.js';
import { sum } from '../../core/stats/moments.js';
import { equalWeightsNote } from '../weights.js';
import { totalOf } from './groups.js';
import type { Measured } from './measure.js';
import type { FullReport } from './report-thread.js';
import type { Request } from './request.js';

/** How the file's rows became units. */
export interface Input {
  rows: number;
  /** For want of a variant or a unit. */
  rowsLeftOut: number;
  /** Further rows of a unit that already had one. */
  rowsCombined: number;
  /** For each metric, the units left out of it by an empty cell. */
  emptyUnits: Record<string, number>;
  notes: string[];
}

export type Analysis = FullReport & { input: Input };

export function inputOf(
  { groups, observations, notes }: Measured,
  { unit, metrics, weights }: Request,
  report: Report,
): Input {
  const labelled = groups.filter(({ labels }) => labels.length > 0);
  const analysed = observations.periods.flatMap(({ weights, cells }) => cells.filter((_, at) => weights[at]));
  const rows = totalOf(groups, 'rows');
  const rowsLeftOut = rows - totalOf(labelled, 'rows');
  const rowsCombined = totalOf(labelled, 'rows') - totalOf(labelled, 'units');
  const empties = metrics.map(({ key }, at) => {
    return [key, sum(analysed.map(({ units, samples }) => units - (samples[at]?.n ?? 0)))] as const;
  });
  const sentences = [
    unit === undefined
      ? `Read ${countOf(rows, 'row')}, each as one unit.`
      : `Read ${countOf(rows, 'row')} of ${countOf(totalOf(labelled, 'units'), 'unit')}.`,
    rowsCombined > 0 &&
      `${countOf(rowsCombined, 'row')} combined with another of the same ${unit}: any for a proportion, otherwise the sum.`,
    rowsLeftOut > 0 &&
      `${countOf(rowsLeftOut, 'row')} left out: no variant${unit === undefined ? '' : ' or no unit'}.`,
    ...empties.map(
      ([key, units]) =>
        units > 0 &&
        `${countOf(units, 'unit')} left out of ${key}: an empty cell. Write 0 where it means none.`,
    ),
    ...notes,
    !weights && !report.health.sampleRatio.ok && equalWeightsNote,
  ];
  return {
    rows,
    rowsLeftOut,
    rowsCombined,
    emptyUnits: Object.fromEntries(empties),
    notes: sentences.filter((sentence) => typeof sentence === 'string'),
  };
}
