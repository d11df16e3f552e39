import { SLOTS } from '#evaluator';
import { Refusal } from '../refusal.js';
import type { Allocation, Run } from './run.js';

export type SlotRange = Pick<Allocation, 'from' | 'to' | 'weights'>;

export function boundariesOf(weights: readonly number[]): number[] {
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  let cumulative = 0;
  return weights.map((weight) => Math.round((SLOTS * (cumulative += weight)) / total));
}

/** 1/1 and 50/50 are the same split. */
export function sameSplit(a: readonly number[], b: readonly number[]): boolean {
  return boundariesOf(a).join() === boundariesOf(b).join();
}

export function restartRequired(message: string): Refusal {
  return new Refusal('conflict', 'restart-required', message);
}

/** Opens the slots below `slots` that were never open, with these weights. A slot once opened keeps its weights. */
export function allocate(
  allocations: readonly Allocation[],
  slots: number,
  weights: number[],
  now: string,
): Allocation[] {
  const opened = allocations.filter(({ from, to }) => from < to);
  const newest = opened.at(-1);
  if (newest && sameSplit(newest.weights, weights)) {
    return [...opened.slice(0, -1), { ...newest, to: Math.max(newest.to, slots) }];
  }
  if (newest && slots <= newest.to) {
    const room =
      newest.to < SLOTS
        ? `Raise traffic above ${newest.to / 100}% with them, or restart`
        : 'All traffic has been. Restart';
    throw restartRequired(
      `New weights apply only to traffic that was never enrolled, so that nobody changes variant. ${room} the experiment.`,
    );
  }
  return [...opened, { id: opened.length + 1, from: newest?.to ?? 0, to: slots, weights, openedAt: now }];
}

/** With stored assignments nobody moves, so new weights apply to every slot, as a new period. */
export function reweigh(run: Run, weights: number[], now: string, slots = 0): Run {
  const newest = run.allocations.at(-1);
  const to = Math.max(newest?.to ?? 0, slots);
  const allocations =
    newest && sameSplit(newest.weights, weights)
      ? run.allocations.with(-1, { ...newest, to })
      : [...run.allocations, { id: run.allocations.length + 1, from: 0, to, weights, openedAt: now }];
  return { ...run, allocations };
}

/** Takes on the allocations of an exported file, provided that they agree with the slots that are already open. */
export function adopt(
  allocations: readonly Allocation[],
  ranges: readonly SlotRange[],
  now: string,
): Allocation[] {
  return ranges.reduce(
    (adopted, { from, to, weights }) => {
      if (adopted.some((known) => known.from < to && from < known.to && !sameSplit(known.weights, weights))) {
        throw restartRequired(
          'These allocations would move enrolled units. Remove them, or restart the experiment.',
        );
      }
      return to > (adopted.at(-1)?.to ?? -1) ? allocate(adopted, to, weights, now) : adopted;
    },
    [...allocations],
  );
}
