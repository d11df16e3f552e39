import { unitId } from '#evaluator';
import { fileRefusal } from '../data-file.js';
import { positionsOf, quoted, quotedList } from '../names.js';
import { isMissingText } from '../spellings.js';

export function idColumnAmong(names: readonly string[], candidates: readonly string[]): string | undefined {
  return candidates.find((candidate) => positionsOf(names, candidate).length > 0);
}

export function noIdColumn(where: string, names: readonly string[], candidates: readonly string[]): Error {
  return fileRefusal(
    where,
    `There is no column ${candidates.map(quoted).join(' or ')}. Name the column of ids with --id. The columns are ${quotedList(names.filter(Boolean))}.`,
  );
}

export function readId(cell: unknown, where: () => string): string {
  const id = unitId(cell);
  if (id === undefined || isMissingText(id)) {
    const fault = id === undefined && cell ? 'is neither text nor a whole number' : 'is missing';
    throw fileRefusal(where(), `The id ${fault}. Correct it, or delete the row.`);
  }
  if (id.startsWith('```')) throw fileRefusal(where(), 'This is a Markdown fence. Delete the line.');
  if (/^\d[.,]\d+E\+\d+$/i.test(id)) {
    throw fileRefusal(
      where(),
      `The id ${quoted(id)} has lost its digits in a spreadsheet. Export it again with the column formatted as text.`,
    );
  }
  return id;
}
