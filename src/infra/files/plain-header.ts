import { type DataFile, fileRefusal } from './data-file.js';
import { delimiters, firstLines, type Header } from './header.js';
import { parseRecords, type TextRecord } from './records.js';
import { unpadded } from './spellings.js';

const filledIn = ({ cells }: TextRecord): number => cells.filter(unpadded).length;

/** The lines as one separator divides them, with the number of cells that most have, and how many have it. */
function divide(
  text: string,
  delimiter: string,
): { delimiter: string; records: TextRecord[]; width: number; lines: number } {
  const records = parseRecords(text, delimiter, 1, true).records.filter((record) => filledIn(record) > 0);
  const counts = new Map<number, number>();
  for (const { cells } of records) counts.set(cells.length, (counts.get(cells.length) ?? 0) + 1);
  const [[width, lines] = [0, 0]] = [...counts].sort(([a, ofA], [b, ofB]) => ofB - ofA || b - a);
  return { delimiter, records, width, lines: width > 1 ? lines : 0 };
}

/**
 * For a file whose columns are not known beforehand. The separator is the one that divides the most lines alike, and
 * the header is the first line that is as wide and mostly filled, which passes over titles and comments.
 */
export async function findPlainHeader(file: DataFile): Promise<Header> {
  const text = await firstLines(file);
  const { delimiter, records, width } = delimiters
    .map((each) => divide(text, each))
    // A comma is the likeliest to be part of a value.
    .reduce((best, next) =>
      next.lines > best.lines || (next.lines === best.lines && next.lines > 0 && next.width >= best.width)
        ? next
        : best,
    );
  const fullest = Math.max(...records.filter(({ cells }) => cells.length === width).map(filledIn));
  const header = records.find(
    (record) => filledIn(record) > fullest / 2 && !/^(# |\/\/)/.test(record.cells[0]!),
  );
  if (header?.cells[0]?.startsWith('{"'))
    throw fileRefusal(
      file.name,
      'This looks like JSON Lines under some other text. Delete what is not JSON.',
    );
  if (!header?.cells.some((cell) => /\p{L}/u.test(cell)))
    throw fileRefusal(
      file.name,
      text.trim() ? 'It has no header. Add a first line that names the columns.' : 'It is empty.',
    );
  const below = records.slice(records.indexOf(header));
  const names = header.cells.map(
    (cell, at) => unpadded(cell) || (below.some(({ cells }) => cells[at]?.trim()) ? `column_${at + 1}` : ''),
  );
  return { names, delimiter, line: header.line };
}
