import { distance } from 'fastest-levenshtein';

const plain = (name: string): string => name.toLowerCase().replace(/[_-]/g, '');
const letters = (name: string): string => [...name].sort().join('');

/** The known name that this one is probably a slip for. */
export function nearest(name: string, known: Iterable<string>): string | undefined {
  const typed = plain(name);
  const allowed = Math.min(2, Math.floor((typed.length - typed.lastIndexOf('.') - 1) / 4));
  let best: string | undefined;
  let least = allowed + 1;
  for (const candidate of known) {
    const other = plain(candidate);
    // Names that differ only in their digits are a series, not slips.
    if (Math.abs(other.length - typed.length) > allowed || (other !== typed && isSeries(typed, other)))
      continue;
    const edits = distance(typed, other);
    const slips = edits === 2 && letters(typed) === letters(other) ? 1 : edits;
    if (slips < least) [best, least] = [candidate, slips];
  }
  return best;
}

function isSeries(a: string, b: string): boolean {
  return a.replace(/\d/g, '') === b.replace(/\d/g, '');
}
