import type { Cell, Goal, Observations } from '../../core/report/observations.js';
import { isCounts, type Sample } from '../../core/stats/moments.js';
import { fileRefusal } from '../../infra/files/data-file.js';
import { quoted } from '../../infra/files/names.js';
import { type Group, totalOf } from './groups.js';
import type { Layout } from './layout.js';
import type { FileMetric } from './metrics.js';
import type { Request } from './request.js';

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

function goalOf({ key, kind, role, margin, direction, level }: FileMetric, hasCounts: boolean): Goal {
  const types = {
    column: hasCounts ? 'proportion' : 'mean',
    mean: 'mean',
    ratio: 'ratio',
    quantile: 'quantile',
    'event-quantile': 'quantile',
  } as const;
  return { key, type: types[kind], role, margin, direction, level };
}

/** Each metric's samples are those of its column, which is all that a plain request needs. */
export function observationsOf(
  groups: readonly Group[],
  control: string,
  request: Request,
  layout: Layout,
): Observations {
  const { metrics, weights, regime, plannedUnits } = request;
  const samplesOf = ({ samples }: Group): Sample[] =>
    metrics.map(({ column }) => samples[layout.numbers.findIndex(({ name }) => name === column)] as Sample);
  const arms = new Map<string, Cell>(
    groups
      .filter(({ labels }) => labels.length === 1)
      .map((group) => [group.labels.join(), { units: group.units, samples: samplesOf(group) }]),
  );
  const variants = variantsOf([...new Set(groups.flatMap(({ labels }) => labels))], control, request);
  const counted = groups.slice(0, 1).flatMap(samplesOf).map(isCounts);
  return {
    variants,
    control,
    goals: metrics.map((metric, at) => goalOf(metric, counted[at] ?? false)),
    periods: [
      {
        weights: variants.map((key) => weights?.get(key) ?? 1),
        cells: variants.map((key) => arms.get(key) ?? { units: 0, samples: [] }),
      },
    ],
    crossovers: totalOf(
      groups.filter(({ labels }) => labels.length > 1),
      'units',
    ),
    unknownVariants: [...arms]
      .filter(([key]) => !variants.includes(key))
      .map(([key, { units }]) => ({ key, units })),
    mode: regime,
    plannedUnits,
  };
}
