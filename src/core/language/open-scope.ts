import type { DecisionType } from '#evaluator';
import type { Scope } from './scope.js';

class EveryKey extends Set<string> {
  override has(): boolean {
    return true;
  }
}

class EveryDecision extends Map<string, DecisionType> {
  override has(): boolean {
    return true;
  }

  override get(): DecisionType {
    return 'json';
  }
}

/** For rules that belong to no project. */
export const openScope: Scope = {
  attributes: new Map(),
  segments: new EveryKey(),
  decisions: new EveryDecision(),
  experiments: new EveryDecision(),
  units: new Set(['userId', 'anonymousId']),
  required: new Set(),
  timeZone: 'UTC',
};
