import { DateTime } from 'luxon';
import { formatCount } from '../../../ui/figures';
import { boundedOf, formatDifference, formatLift } from '../effects';
import type { Goal, Timeline } from '../results';
import type { Plot } from './plot';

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

/** Where the control is too near zero for a lift, it plots the difference. */
export function liftPlot(timeline: Timeline, goal: Goal): Plot {
  const latest = timeline.points.at(-1)?.comparisons ?? [];
  const effect = latest.some(({ lift }) => boundedOf(lift)) ? 'lift' : 'difference';
  return {
    description: `The ${effect} in ${goal.name} with its interval, over time`,
    labels: labelsOf(timeline),
    lines: latest.map(({ variant }) => ({
      name: variant,
      look: variantsOf(timeline).indexOf(variant),
      points: timeline.points.map(({ comparisons }) =>
        boundedOf(comparisons.find((each) => each.variant === variant)?.[effect] ?? null),
      ),
    })),
    format: effect === 'lift' ? formatLift : (value) => formatDifference(value, goal),
  };
}
