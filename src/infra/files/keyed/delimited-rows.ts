import type { Json } from '#evaluator';
import { type DataFile, fileRefusal } from '../data-file.js';
import { tableUnder } from '../delimited-table.js';
import { findHeader, type Header } from '../header.js';
import { findColumn } from '../names.js';
import { ColumnType } from './column-type.js';
import { idColumnAmong, noIdColumn, readId } from './id-cell.js';
import { idColumnsFor, type KeyedFile, type Reading } from './keyed-file.js';

/** `position` is that of the column of ids, if there is one. */
export interface Layout {
  header: Header;
  position?: number;
}

export async function findLayout(file: DataFile, reading: Reading): Promise<Layout> {
  const candidates = idColumnsFor(reading);
  for (const candidate of candidates) {
    const header = await findHeader(file, [candidate]);
    if (idColumnAmong(header.names, [candidate])) {
      return { header, position: findColumn(file.name, header.names, candidate) };
    }
  }
  throw noIdColumn(file.name, (await findHeader(file, candidates)).names, candidates);
}

/** A second `note` becomes `note_2`. */
export function distinctNames(names: readonly string[]): string[] {
  const taken = new Set(names);
  return names.map((name, position) => {
    if (name === '' || names.indexOf(name) === position) return name;
    let copy = 2;
    while (taken.has(`${name}_${copy}`)) copy++;
    taken.add(`${name}_${copy}`);
    return `${name}_${copy}`;
  });
}

function refuseMisread(text: string, where: () => string): void {
  if (!text.includes('\uFFFD')) return;
  throw fileRefusal(
    where(),
    'This is not UTF-8. Save the file as UTF-8, or name its encoding, as in --encoding windows-1252.',
  );
}

/** Without `withFields`, only the ids are read. */
export function delimitedRows(
  file: DataFile,
  { header, position }: Layout,
  reading: Reading,
  withFields: boolean,
  onProgress?: (fraction: number) => void,
): KeyedFile {
  const names = distinctNames(header.names);
  const others = names.flatMap((name, at) => (withFields && at !== position && name !== '' ? at : []));
  refuseMisread(others.map((at) => names[at]).join(), () => `${file.name}, line ${header.line}`);
  const table = tableUnder(file, header, [position ?? 0, ...others], onProgress);
  const asText = (reading.text ?? []).map((name) => findColumn(file.name, names, name));
  const types = others.map((at) => new ColumnType(table, names[at]!, asText.includes(at)));

  return {
    async scan(visit) {
      const skipped = await table.scan((cells, line) => {
        const where = (): string => `${file.name}, line ${line}`;
        const row = withFields ? JSON.stringify(cells.slice(1)) : '';
        refuseMisread(cells[0] + row, where);
        types.forEach((type, at) => type.see(cells[at + 1]!, line));
        visit(position === undefined ? '' : readId(cells[0], where), row, where);
      });
      const numeric = types.filter((type) => type.isNumeric).map((type) => type.numbers);
      const columns = types.map((type) => ({ name: type.name, ...type.settle(numeric, reading.decimal) }));
      const blank = Object.fromEntries(columns.map(({ name }) => [name, null]));
      return {
        idColumn: header.line > 0 && position !== undefined ? names[position]! : null,
        columns: columns.map(({ name, type }) => ({ name, type })),
        notes: [
          ...(header.line > 1
            ? [`The header is on line ${header.line}. What is above it was left out.`]
            : []),
          ...skipped,
          ...columns.flatMap(({ notes }) => notes),
        ],
        fieldsOf(row) {
          const cells = JSON.parse(row) as string[];
          const fields: Record<string, Json> = { ...blank };
          columns.forEach((column, at) => (fields[column.name] = column.read(cells[at]!)));
          return fields;
        },
      };
    },
  };
}
