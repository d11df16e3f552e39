import { readFileSync } from 'node:fs';

/** One line of a file that hands many keys and values to another process. */
export function entriesLine(entries: readonly (readonly [string, unknown])[]): string {
  return `${JSON.stringify(entries)}\n`;
}

export function* readEntries<Value>(path: string): Generator<[string, Value]> {
  const bytes = readFileSync(path);
  for (let start = 0, end = bytes.indexOf('\n'); end >= 0; start = end + 1, end = bytes.indexOf('\n', start))
    yield* JSON.parse(bytes.toString('utf8', start, end)) as [string, Value][];
}
