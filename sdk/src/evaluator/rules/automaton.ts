export type Assertion = 'start' | 'end' | 'boundary' | 'inside';

/** A state of a compiled pattern. `ranges` holds the first and last code point of each range that it accepts. */
export type State =
  | { ranges: number[]; next: number }
  | { either: number[] }
  | { assert: Assertion; next: number }
  | { accept: true };

export interface Automaton {
  start: number;
  states: State[];
}

const NONE = -1;

function isWord(code: number): boolean {
  return code !== NONE && code < 128 && /\w/.test(String.fromCharCode(code));
}

function holds(assertion: Assertion, before: number, after: number): boolean {
  if (assertion === 'start') return before === NONE;
  if (assertion === 'end') return after === NONE;
  return (isWord(before) !== isWord(after)) === (assertion === 'boundary');
}

function inRanges(ranges: readonly number[], code: number): boolean {
  for (let at = 0; at < ranges.length; at += 2)
    if (ranges[at]! <= code && code <= ranges[at + 1]!) return true;
  return false;
}

/** Whether the pattern matches anywhere. It follows all states at once, so it visits each at most once a character. */
export function accepts({ start, states }: Automaton, text: string, spend: (steps: number) => void): boolean {
  const visitedAt: number[] = new Array<number>(states.length).fill(NONE);
  let pending: number[] = [];
  let before = NONE;
  for (let at = 0; ; at += before > 0xffff ? 2 : 1) {
    const code = text.codePointAt(at) ?? NONE;
    const following: number[] = [];
    let steps = 0;
    for (let id: number | undefined = start; id !== undefined; id = pending.pop()) {
      if (visitedAt[id] === at) continue;
      visitedAt[id] = at;
      steps++;
      const state: State = states[id]!;
      if ('ranges' in state) {
        if (inRanges(state.ranges, code)) following.push(state.next);
      } else if ('either' in state) pending.push(...state.either);
      else if ('accept' in state) return true;
      else if (holds(state.assert, before, code)) pending.push(state.next);
    }
    if (code === NONE) return false;
    spend(steps);
    pending = following;
    before = code;
  }
}
