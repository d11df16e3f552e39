import { countOf } from '../../core/report/figures.js';
import type { Observations } from '../../core/report/observations.js';
import type { Report } from '../../core/report/schema.js';
import { isCounts, sum } from '../../core/stats/moments.js';
import { fileRefusal } from '../../infra/files/data-file.js';
import { quoted } from '../../infra/files/names.js';
import type { Group } from './groups.js';
import type { Measured } from './measure.js';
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

export type Analysis = Report & { input: Input };

function total(groups: readonly Group[], field: 'rows' | 'units'): number {
  return sum(groups.map((group) => group[field]));
}

function variantsOf(
  found: readonly string[],
  control: string,
  { weights, file, variant }: Request,
): string[] {
  if (weights && !weights.get(control)) {
    throw fileRefusal('--weights', `Give the control, ${quoted(control)}, a weight above 0.`);
  }
  const others = weights ? [...weights.keys()] : found.toSorted((a, b) => (a < b ? -1 : 1));
  const variants = [...new Set([control, ...others])];
  if (variants.length > 1) return variants;
  throw fileRefusal(
    file,
    `Column ${quoted(variant)} holds only the control, so there is nothing to compare it with.`,
  );
}

export function observationsOf({ groups, control }: Measured, request: Request): Observations {
  const arms = new Map(
    groups.flatMap((group) => (group.labels.length === 1 ? [[group.labels.join(), group]] : [])),
  );
  const variants = variantsOf([...new Set(groups.flatMap(({ labels }) => labels))], control, request);
  return {
    variants,
    control,
    goals: request.metrics.map(({ key, direction }, at) => ({
      key,
      direction,
      type: groups.some(({ samples }) => samples[at] && isCounts(samples[at])) ? 'proportion' : 'mean',
    })),
    periods: [
      {
        weights: variants.map((key) => request.weights?.get(key) ?? 1),
        cells: variants.map((key) => arms.get(key) ?? { units: 0, samples: [] }),
      },
    ],
    crossovers: total(
      groups.filter(({ labels }) => labels.length > 1),
      'units',
    ),
    unknownVariants: [...arms]
      .filter(([key]) => !variants.includes(key))
      .map(([key, { units }]) => ({ key, units })),
    mode: 'fixed',
  };
}

export function inputOf(
  { groups, notes }: Measured,
  { unit, metrics, weights }: Request,
  report: Report,
): Input {
  const labelled = groups.filter(({ labels }) => labels.length > 0);
  const analysed = labelled.filter(
    ({ labels }) => labels.length === 1 && (weights?.get(labels.join()) ?? !weights),
  );
  const rows = total(groups, 'rows');
  const rowsLeftOut = rows - total(labelled, 'rows');
  const rowsCombined = total(labelled, 'rows') - total(labelled, 'units');
  const empties = metrics.map(({ key }, at) => {
    return [key, sum(analysed.map(({ units, samples }) => units - (samples[at]?.n ?? 0)))] as const;
  });
  const sentences = [
    unit === undefined
      ? `Read ${countOf(rows, 'row')}, each as one unit.`
      : `Read ${countOf(rows, 'row')} of ${countOf(total(labelled, 'units'), 'unit')}.`,
    rowsCombined > 0 &&
      `${countOf(rowsCombined, 'row')} combined with another of the same ${unit}: any for a proportion, the sum for a mean.`,
    rowsLeftOut > 0 &&
      `${countOf(rowsLeftOut, 'row')} left out: no variant${unit === undefined ? '' : ' or no unit'}.`,
    ...empties.map(
      ([key, units]) =>
        units > 0 &&
        `${countOf(units, 'unit')} left out of ${key}: an empty cell. Write 0 where it means none.`,
    ),
    ...notes,
    !weights &&
      !report.health.sampleRatio.ok &&
      'Equal weights were assumed. If the split was uneven by design, pass --weights.',
  ];
  return {
    rows,
    rowsLeftOut,
    rowsCombined,
    emptyUnits: Object.fromEntries(empties),
    notes: sentences.filter((sentence) => typeof sentence === 'string'),
  };
}
