import { type Part, partsOf } from '../pattern/parts.js';

const assertions = { start: '^', end: '$', boundary: '\\b', inside: '\\B' };
const ANY = '\\x{0}-\\x{10ffff}';

function spell(part: Part): string {
  if ('assert' in part) return assertions[part.assert];
  if ('sequence' in part) return part.sequence.map(spell).join('');
  if ('either' in part) return `(?:${part.either.map(spell).join('|')})`;
  if ('ranges' in part) {
    const ends = part.ranges.map((code, at) => `${at % 2 ? '-' : ''}\\x{${code.toString(16)}}`);
    return `[${ends.join('') || `^${ANY}`}]`;
  }
  // Written out, because RE2 refuses nested counts whose product is large.
  const once = `(?:${part.max === 0 ? '' : spell(part.repeat)})`;
  return (
    once.repeat(part.min) + (part.max === Infinity ? `${once}*` : `${once}?`.repeat(part.max - part.min))
  );
}

/** The same pattern for RE2, whose `.` and `\s` differ from ours, and which finds `\B` between the bytes of one character. */
export function portablePattern(pattern: string): string {
  const spelt = spell(partsOf(pattern));
  return spelt.includes('\\B') ? `^[${ANY}]*${spelt}` : spelt;
}
