import type { Automaton, State } from '#evaluator';
import { limits } from '../limits.js';
import { type Part, partsOf } from './parts.js';

/** Thompson's construction, from the end backwards. */
function build(whole: Part): Automaton {
  const states: State[] = [{ accept: true }];
  let visits = 0;
  const add = (state: State): number => states.push(state) - 1;

  function enter(part: Part, next: number): number {
    // Repeats of nothing add no state, so visits are bounded too.
    if (states.length > limits.patternStates || ++visits > 10 * limits.patternStates) {
      throw new RangeError(
        `This pattern needs more than ${limits.patternStates} states. Lower its counts, or split it.`,
      );
    }
    if ('ranges' in part || 'assert' in part) return add({ ...part, next });
    if ('sequence' in part) return part.sequence.reduceRight((after, each) => enter(each, after), next);
    if ('either' in part) {
      const either = part.either.map((choice) => enter(choice, next));
      return either.length === 1 ? either[0]! : add({ either });
    }
    let start = next;
    if (part.max === Infinity) {
      const either = [next];
      start = add({ either });
      either.push(enter(part.repeat, start));
    } else {
      for (let count = part.min; count < part.max; count++)
        start = add({ either: [enter(part.repeat, start), next] });
    }
    for (let count = 0; count < part.min; count++) start = enter(part.repeat, start);
    return start;
  }

  return { start: enter(whole, 0), states };
}

export function compilePattern(pattern: string): Automaton | { error: string } {
  try {
    return build(partsOf(pattern));
  } catch (error) {
    if (error instanceof RangeError) return { error: error.message };
    throw error;
  }
}
