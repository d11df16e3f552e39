import { sum } from '../../ui/figures';
import type { Experiment } from '../experiments/experiments';

/** The percentage of a layer that each running or paused experiment in it owns. */
function ownersOf(layer: string, all: readonly Experiment[]): { key: string; percent: number }[] {
  return all
    .filter((other) => other.layer === layer && (other.status === 'running' || other.status === 'paused'))
    .map(({ key, runs }) => ({
      key,
      percent: sum((runs.at(-1)?.layerSlots ?? []).map(({ from, to }) => to - from)) / 100,
    }));
}

export function describeLayer(layer: string, all: readonly Experiment[]): string {
  const owners = ownersOf(layer, all);
  const free = Number((100 - sum(owners.map(({ percent }) => percent))).toFixed(2));
  return [...owners.map(({ key, percent }) => `${key} has ${percent}%`), `${free}% is free`].join(', ');
}

export function heldOutShare(variants: readonly { weight: number | string }[]): number {
  return Number(variants[0]?.weight) / sum(variants.map(({ weight }) => Number(weight)));
}
