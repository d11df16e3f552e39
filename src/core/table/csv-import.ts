import type { HitPolicy } from '#evaluator';
import { isStorable } from '../text.js';
import { isTotal } from '../total-row.js';
import { validate } from '../validate.js';
import { cellsOf, csvRefusal, findHeader, type Header, type Heading, recordsOf } from './csv-header.js';
import { MOST_ROWS, type Table, tableSchema } from './definition.js';
import { isBlank } from './plain-value.js';

/** Blank ones included. */
const MOST_RECORDS = 5 * MOST_ROWS;

const tooLong = `A table has at most ${MOST_ROWS.toLocaleString('en')} rows. Split it into several decisions.`;

function faultOf(cells: readonly string[], { headings, delimiter }: Header): string | undefined {
  const needed = headings.findLastIndex(({ role }) => role === 'when' || role === 'then') + 1;
  if (cells.length < needed)
    return `It has ${cells.length} cells, but the header has ${needed}. Complete or delete it.`;
  for (const [at, cell] of cells.entries()) {
    const role = headings[at]?.role ?? 'spare';
    if (role === 'spare' && cell !== '') {
      return `"${cell}" is under no heading. Add one, or put quotes around a cell that holds "${delimiter}".`;
    }
    if (role === 'label' && !/^(\d*|otherwise)$/i.test(cell)) {
      return `It starts with "${cell}", where a row's number or "otherwise" belongs. Mend or delete it.`;
    }
    if (at === 0 && isTotal(cell))
      return `It looks like a total, not a rule. Delete it, or number the rows in a first column.`;
    if (
      delimiter === ';' &&
      role !== 'note' &&
      /^[^"]*(?<![\d.\p{L}])[1-9]\d{0,2}\.\d{3}(?!\d)/u.test(cell.replaceAll('..', ' '))
    ) {
      return `In a file with semicolons, the point in ${cell} may separate thousands. Remove it, or add a 0 to a fraction.`;
    }
  }
  return undefined;
}

/** `hit` overrides the file's own policy. Without either, it is `first`. */
export function tableFromCsv(file: string, hit?: HitPolicy): Table {
  if (!isStorable(file) || file.includes('\ufffd')) {
    throw csvRefusal('The file is not UTF-8 text. Save it as "CSV UTF-8".');
  }
  const text = file.replace(/^\ufeff+/, '');
  const header = findHeader(text);
  const { data, errors, meta } = recordsOf(text, header.delimiter, MOST_RECORDS);
  if (meta.truncated) throw csvRefusal(tooLong);
  const broken = errors.find(({ row = 0 }) => row >= header.record);
  if (broken) {
    throw csvRefusal(
      'A cell opens with a quote that is not closed at its end. Close it, and double any quote inside the cell.',
      broken.row,
    );
  }

  const under = (role: Heading['role'], cells: readonly string[]): string[] =>
    header.headings.flatMap((heading, at) => (heading.role === role ? [cells[at] ?? ''] : []));
  const names = header.headings.map(({ name }) => name);
  const headerText = cellsOf(data[header.record]!).join();
  const rows: Table['rows'] = [];
  let otherwise: string[] | undefined;

  for (let record = header.record + 1; record < data.length; record++) {
    const cells = cellsOf(data[record]!);
    if (cells.every((cell) => cell === '') || cells.join() === headerText) continue;
    const fault = faultOf(cells, header);
    if (fault) throw csvRefusal(fault, record);
    const [when, then, [note]] = [under('when', cells), under('then', cells), under('note', cells)];
    const [label, ...tests] = [...under('label', cells), ...when];
    if (label?.toLowerCase() !== 'otherwise') {
      if (rows.push({ when, then, ...(note && { note }) }) > MOST_ROWS) throw csvRefusal(tooLong);
    } else if (otherwise || !tests.every(isBlank)) {
      throw csvRefusal('Keep one "otherwise" row, with outputs and no conditions.', record);
    } else otherwise = then;
  }
  return validate(tableSchema, {
    hit: hit ?? header.hit ?? 'first',
    inputs: under('when', names),
    outputs: under('then', names),
    rows,
    otherwise: otherwise ?? [],
  });
}
