import type { Table } from '../../infra/files/table.js';
import type { Workspace } from '../../infra/files/workspace.js';
import type { Request } from './request.js';
import { RowReader } from './row-reader.js';
import type { Source } from './source.js';

/** The file read cell by cell into a table. Each number is kept under both decimal marks until the end decides. */
export async function cleanedSource(
  { connection }: Workspace,
  table: Table,
  request: Request,
): Promise<Source> {
  const names = request.metrics.map(({ column }) => column);
  const stored = names.map((name) => `${name}_point DOUBLE, ${name}_comma DOUBLE`);
  await connection.run(`CREATE TABLE cells (variant VARCHAR, unit VARCHAR, ${stored.join(', ')})`);

  const reader = new RowReader(table, request);
  const appender = await connection.createAppender('cells');
  const appendText = (text: string | null): void =>
    text === null ? appender.appendNull() : appender.appendVarchar(text);
  const skipped = await table
    .scan((cells, place) => {
      const { variant, unit, values } = reader.read(cells, place);
      appendText(variant);
      appendText(unit);
      for (const readings of values) {
        appender.appendDouble(readings?.point ?? NaN);
        appender.appendDouble(readings?.comma ?? NaN);
      }
      appender.endRow();
    })
    .finally(() => appender.closeSync());

  const settled = reader.columns.map((column) => {
    const mark = column.finalMark(reader.columns, request.decimal);
    return { mark, notes: column.notes(mark) };
  });
  const chosen = names.map((name, at) => `nullif(${name}_${settled[at]?.mark}, 'NaN') AS ${name}`);
  await connection.run(`CREATE VIEW cleaned AS SELECT variant, unit, ${chosen.join(', ')} FROM cells`);
  return { view: 'cleaned', binary: names, notes: [...skipped, ...settled.flatMap(({ notes }) => notes)] };
}
