import type { Outline } from '../question/outline';
import { joined } from '../question/write';
import type { Bound } from './focus';

const wheres = (bounds: readonly Bound[]): string[] => bounds.map(({ condition }) => `where ${condition}`);

/** The rows behind a selection. */
export function behind({ source }: Outline, bounds: readonly Bound[]): string {
  return joined(...source, ...wheres(bounds));
}

export function apart({ source }: Outline, bounds: readonly Bound[]): string {
  return joined(...source, `distinguish(${bounds.map(({ condition }) => condition).join(' and ')})`);
}

/** The selection's stretch of time, or else the whole period, against an earlier one. */
export function changed({ source, measures }: Outline, bounds: readonly Bound[], against: string): string {
  const stages = bounds.some(({ isTime }) => isTime)
    ? source.filter((stage) => !/^during\b/.test(stage))
    : source;
  const narrowing = bounds.map(({ range, condition }) => (range ? `during ${range}` : `where ${condition}`));
  return joined(
    ...stages,
    ...narrowing,
    `contribution(${measures[0]?.formula ?? 'count()'}, to = "${against}")`,
  );
}
