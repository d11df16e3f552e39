import type { Context } from '../evaluator/answer.js';
import { unitId } from '../evaluator/bucketing.js';
import type { Answers } from './read.js';

const ID_NAME = /(I[dD]|(^|_)id)$/;

/** Tells contexts apart by FNV-1a, without holding their attributes or signatures. */
export function fingerprint(context: Context): string {
  let hash = 0xcbf29ce484222325n;
  for (const character of JSON.stringify(Object.entries(context).sort(([a], [b]) => (a < b ? -1 : 1))))
    hash = BigInt.asUintN(64, (hash ^ BigInt(character.codePointAt(0)!)) * 0x100000001b3n);
  return hash.toString(36);
}

/** Whether every unit that the answers were meant for is still there, so that they may stand until newer ones arrive. */
export function keepsUnits(before: Context, after: Context, answers: Answers): boolean {
  const exposed = Object.values(answers).flatMap(({ exposures }) => exposures.map((each) => each?.unit));
  return Object.entries(before).every(([name, value]) => {
    const id = unitId(value);
    return !id || id === unitId(after[name]) || !(ID_NAME.test(name) || exposed.includes(id));
  });
}
