import type { Experiment } from '../experiments/experiments';

export function stepsAhead({ status, ramp }: Experiment): Experiment['ramp'] {
  return status === 'stopped' ? [] : ramp.filter(({ at }) => Date.parse(at) > Date.now());
}
