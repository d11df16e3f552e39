import { DateTime } from 'luxon';
import { formatCount } from '../../../ui/figures';
import { boundedOf, formatDifference, formatLift } from '../effects';
import type { Comparison, Goal, Timeline } from '../results';
import type { Line, Plot } from './plot';

function labelsOf({ points, step, timeZone }: Timeline): string[] {
  return points.map(({ start }) =>
    DateTime.fromISO(start, { zone: timeZone, locale: 'en' }).toFormat(
      step === 'day' ? 'd LLL' : 'd LLL HH:mm',
    ),
  );
}

const variantsOf = ({ points }: Timeline): string[] => points[0]?.variants.map(({ key }) => key) ?? [];

export function unitsPlot(timeline: Timeline): Plot {
  return {
    description: 'The units exposed to each variant, over time',
    labels: labelsOf(timeline),
    lines: variantsOf(timeline).map((name, look) => ({
      name,
      look,
      points: timeline.points.map(({ variants }) => ({ estimate: variants[look]?.units ?? 0 })),
    })),
    format: formatCount,
    counts: true,
  };
}

/** The first intervals are so wide that they would flatten the rest, so only the later half has to fit. */
function rangeOf(lines: readonly Line[]): Plot['range'] {
  const values = lines.flatMap(({ points }) => {
    const known = points.filter((point) => point !== undefined);
    const later = known.slice(Math.floor(known.length / 2));
    return [
      ...known.map(({ estimate }) => estimate),
      ...later.flatMap(({ lower = 0, upper = 0 }) => [lower, upper]),
    ];
  });
  const [min, max] = [Math.min(0, ...values), Math.max(0, ...values)];
  const margin = (max - min) / 4;
  return margin > 0 ? { min: min - margin, max: max + margin } : undefined;
}

interface Series {
  labels: string[];
  variants: string[];
  /** The comparisons at each label. */
  steps: Pick<Comparison, 'variant' | 'lift' | 'difference'>[][];
}

/** Where the control is too near zero for a lift, it plots the difference. */
export function effectPlot(goal: Goal, span: string, { labels, variants, steps }: Series): Plot {
  const count = (effect: 'lift' | 'difference'): number =>
    steps.flat().filter((each) => boundedOf(each[effect])).length;
  const effect = 2 * count('lift') > count('difference') ? 'lift' : 'difference';
  const lines = (steps.at(-1) ?? []).map(({ variant }) => ({
    name: variant,
    look: variants.indexOf(variant),
    points: steps.map((comparisons) =>
      boundedOf(comparisons.find((each) => each.variant === variant)?.[effect] ?? null),
    ),
  }));
  return {
    description: `The ${effect} in ${goal.name} with its interval, ${span}`,
    labels,
    lines,
    format: effect === 'lift' ? formatLift : (value) => formatDifference(value, goal),
  };
}

export function liftPlot(timeline: Timeline, goal: Goal): Plot {
  const steps = timeline.points.map(({ comparisons }) => comparisons);
  const plot = effectPlot(goal, 'over time', {
    labels: labelsOf(timeline),
    variants: variantsOf(timeline),
    steps,
  });
  return { ...plot, range: rangeOf(plot.lines) };
}
