import { createEvaluator, SLOTS } from '@liftgate/sdk/evaluator';
import type { Experiment } from '../experiments/experiments';

/** Enough to find one at the least traffic, 0.01%, all but once in 500 million times. */
const MOST_TRIES = 20 * SLOTS;

/** A made-up id that the experiment enrols, so that trying the snippet logs an exposure however low the traffic is. */
export function sampleUnit({ salt, traffic }: Pick<Experiment, 'salt' | 'traffic'>): string {
  const { decide } = createEvaluator({
    format: 1,
    decisions: [],
    segments: [],
    experiments: [
      {
        ...{ key: 'sample', version: 1, status: 'running', public: false, unit: 'id', salt, run: 1 },
        ...{
          variants: [{ key: 'only', value: null }],
          control: 'only',
          chosen: null,
          forced: [],
          audience: null,
        },
        allocations: [{ id: 1, from: 0, to: Math.round((traffic / 100) * SLOTS), boundaries: [SLOTS] }],
      },
    ],
  });
  for (let number = 1; traffic > 0 && number <= MOST_TRIES; number++) {
    const id = `sample-${number}`;
    if (decide('sample', { id }).reason === 'SPLIT') return id;
  }
  return 'sample-1';
}
