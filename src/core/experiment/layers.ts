import { SLOTS } from '#evaluator';
import { Refusal } from '../refusal.js';
import { sum } from '../stats/moments.js';
import type { Span } from './run.js';

/** What a running or paused experiment owns of its layer. */
export interface Claim {
  experiment: string;
  unit: string;
  slots: readonly Span[];
}

export function sizeOf(spans: readonly Span[]): number {
  return sum(spans.map(({ from, to }) => to - from));
}

export function overlap(a: Span, b: Span): boolean {
  return a.from < b.to && b.from < a.to;
}

function gapsBetween(taken: readonly Span[]): Span[] {
  const sorted = taken.toSorted((a, b) => a.from - b.from);
  return [...sorted, { from: SLOTS }]
    .map(({ from }, at) => ({ from: sorted[at - 1]?.to ?? 0, to: from }))
    .filter(({ from, to }) => from < to);
}

/** Lays `spans` end to end, and gives the parts of them that positions `from` to `to` fall on. */
export function within(spans: readonly Span[], { from, to }: Span): Span[] {
  let passed = 0;
  return spans.flatMap((span) => {
    const shift = span.from - passed;
    passed += span.to - span.from;
    const part = { from: Math.max(span.from, from + shift), to: Math.min(span.to, to + shift) };
    return part.from < part.to ? [part] : [];
  });
}

export function joined(spans: readonly Span[]): Span[] {
  return spans.reduce<Span[]>((whole, span) => {
    const last = whole.at(-1);
    return last?.to === span.from ? whole.with(-1, { from: last.from, to: span.to }) : [...whole, span];
  }, []);
}

/** Adds the lowest free slots to the claim until it has `wanted`. It never gives any back, which would move units. */
export function widen(layer: string, own: Claim, wanted: number, others: readonly Claim[]): Span[] {
  for (const { experiment, unit, slots } of others) {
    if (unit !== own.unit) {
      const message = `The layer "${layer}" divides units by ${unit}, as "${experiment}" does. Use that unit, or another layer.`;
      throw new Refusal('conflict', 'layer-unit', message);
    }
    if (slots.some((taken) => own.slots.some((span) => overlap(span, taken)))) {
      const message = `"${experiment}" owns some of these slots of the layer "${layer}". Stop it, or leave out layerSlots.`;
      throw new Refusal('conflict', 'layer-full', message);
    }
  }
  const free = gapsBetween([own, ...others].flatMap(({ slots }) => slots));
  const owned = sizeOf(own.slots);
  if (owned + sizeOf(free) < wanted) {
    const owners = others.map(({ experiment, slots }) => `"${experiment}" has ${sizeOf(slots) / 100}%`);
    throw new Refusal(
      'conflict',
      'layer-full',
      `The layer "${layer}" has room for ${(owned + sizeOf(free)) / 100}% of traffic here, not ${wanted / 100}%: ${owners.join(', ')}. Ask for less, or stop another experiment in it.`,
    );
  }
  return joined([...own.slots, ...within(free, { from: 0, to: wanted - owned })]);
}
