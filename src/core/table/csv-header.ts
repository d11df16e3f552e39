import Papa from 'papaparse';
import type { HitPolicy } from '#evaluator';
import { Refusal } from '../refusal.js';
import { unguard } from './csv-guard.js';
import { tableSchema } from './definition.js';

export interface Heading {
  /** A `label` numbers the rows. A `spare` column has no heading and must be empty. */
  role: 'label' | 'when' | 'then' | 'note' | 'spare';
  name: string;
}

export interface Header {
  delimiter: string;
  /** Counted from 0. */
  record: number;
  headings: Heading[];
  hit: HitPolicy | undefined;
}

const SEARCHED_RECORDS = 100;

const marked = /^(when|then)(?:(?::\s*|\s)(.*))?$/is;
const label = /^(?:hit:\s*(.*)|row|#)$/is;

export function csvRefusal(message: string, record?: number): Refusal {
  return new Refusal(
    'invalid',
    'invalid-csv',
    record === undefined ? message : `Row ${record + 1} of the file: ${message}`,
  );
}

export function recordsOf(text: string, delimiter: string, most: number): Papa.ParseResult<string[]> {
  return Papa.parse<string[]>(text, { delimiter, newline: text.includes('\n') ? '\n' : '\r', preview: most });
}

/** A line may end in a carriage return, whatever the others do. */
export function cellsOf(record: readonly string[]): string[] {
  return record.map((cell, at) => unguard(at === record.length - 1 ? cell.replace(/\r+$/, '') : cell));
}

function headingsOf(cells: readonly string[], record: number): Heading[] {
  const marksInputs = cells.some((cell) => /^when\b/i.test(cell) && marked.test(cell));
  const firstOutput = cells.findIndex((cell) => /^then\b/i.test(cell) && marked.test(cell));
  return cells.map((cell, at) => {
    const [, word, name = ''] = marked.exec(cell) ?? [];
    if (word) return { role: word.toLowerCase() as 'when' | 'then', name };
    if (cell === '') return { role: 'spare', name };
    if (label.test(cell)) return { role: 'label', name: label.exec(cell)![1] ?? '' };
    if (/^notes?$/i.test(cell)) return { role: 'note', name };
    if (!marksInputs && at < firstOutput) return { role: 'when', name: cell };
    throw csvRefusal(
      `Head the column "${cell}" as "when ${cell}", "then ${cell}" or "note", or delete it.`,
      record,
    );
  });
}

function hitOf(headings: readonly Heading[], record: number): HitPolicy | undefined {
  for (const role of ['label', 'note']) {
    if (headings.filter((heading) => heading.role === role).length > 1) {
      throw csvRefusal(
        `There are two columns of ${role === 'note' ? 'notes' : 'row numbers'}. Delete one.`,
        record,
      );
    }
  }
  const name = headings.find(({ role }) => role === 'label')?.name;
  if (!name) return undefined;
  const { data } = tableSchema.shape.hit.safeParse(name.toLowerCase());
  if (!data) throw csvRefusal(`The hit policy is first, unique or collect, not "${name}".`, record);
  return data;
}

/** How much a row looks like the header: one that states the hit policy most, and one without an output not at all. */
function scoreOf(cells: readonly string[]): number {
  if (!cells.some((cell) => /^then[\s:]+\S/i.test(cell))) return 0;
  return cells.some((cell) => /^hit: \w+$/i.test(cell))
    ? Infinity
    : cells.filter((cell) => marked.test(cell)).length;
}

/** It tries each separator, and passes over titles. */
export function findHeader(text: string): Header {
  const candidates = [',', ';', '\t', '|'].flatMap((delimiter) => {
    const records = recordsOf(text, delimiter, SEARCHED_RECORDS).data.map(cellsOf);
    const scores = records.map(scoreOf);
    const score = Math.max(0, ...scores);
    const record = scores.indexOf(score);
    return score > 0 ? [{ delimiter, record, cells: records[record]!, score }] : [];
  });
  const [best] = candidates.sort((a, b) => b.score - a.score || a.record - b.record);
  if (!best) {
    throw csvRefusal(
      text.trim()
        ? 'No column is marked as an output. Start the heading of each output with "then", as in: when country, when score, then offer.'
        : 'The file is empty.',
    );
  }
  const headings = headingsOf(best.cells, best.record);
  return { delimiter: best.delimiter, record: best.record, headings, hit: hitOf(headings, best.record) };
}
