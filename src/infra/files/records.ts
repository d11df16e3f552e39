import { createRequire } from 'node:module';
import type * as PapaParse from 'papaparse';
import { type DataFile, explained, fileRefusal, textOf } from './data-file.js';

const Papa = createRequire(import.meta.url)('papaparse') as typeof PapaParse;

const longestRecord = 2 ** 21;
const badQuote =
  'A cell opens with a quote that is not closed at its end. Close it, and double any quote inside the cell.';

/** `wellFormed` is false if a quote is out of place. */
export interface TextRecord {
  cells: string[];
  line: number;
  wellFormed: boolean;
}

/** The whole records at the start of `text`, the line after them, and the text left over. */
export function parseRecords(
  text: string,
  delimiter: string,
  line: number,
  last: boolean,
): { records: TextRecord[]; line: number; rest: string } {
  const parser = new Papa.Parser({ delimiter, newline: '\n' });
  const { data, errors, meta } = parser.parse(text, 0, !last) as PapaParse.ParseResult<string[]>;
  const malformed = new Set(errors.map(({ row }) => row));
  const hasQuotes = text.includes('"');
  const records = data.map((cells, row) => {
    const record = { cells, line, wellFormed: !malformed.has(row) };
    line += hasQuotes ? cells.join('').split('\n').length : 1;
    return record;
  });
  return { records, line, rest: text.slice(meta.cursor) };
}

/** Every record from line `from` on, in batches. */
export async function* recordsOf(
  file: DataFile,
  delimiter: string,
  from: number,
  onProgress?: (fraction: number) => void,
): AsyncGenerator<TextRecord[]> {
  let parsed = parseRecords('', delimiter, 1, false);
  const advance = (text: string, last: boolean): TextRecord[] => {
    parsed = parseRecords(parsed.rest + text, delimiter, parsed.line, last);
    const records = parsed.records.filter(({ line }) => line >= from);
    const broken = records.find(({ wellFormed }) => !wellFormed);
    if (broken) throw fileRefusal(`${file.name}, line ${broken.line}`, badQuote);
    if (parsed.rest.length <= longestRecord) return records;
    throw fileRefusal(
      `${file.name}, line ${parsed.line}`,
      'The row is over 2 MB long. Look for a quote that is never closed.',
    );
  };
  try {
    for await (const text of textOf(file, 'utf-8', onProgress)) yield advance(text, false);
  } catch (error) {
    throw explained(file.name, error);
  }
  yield advance('', true);
}
