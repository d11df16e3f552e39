import type { Table } from '../../infra/files/table.js';
import type { Workspace } from '../../infra/files/workspace.js';
import type { Layout } from './layout.js';
import type { Request } from './request.js';
import { RowReader } from './row-reader.js';
import { possibleProportions, type Source } from './source.js';

/** The file read cell by cell into a table. Each number is kept under both decimal marks until the end decides. */
export async function cleanedSource(
  { connection }: Workspace,
  table: Table,
  request: Request,
  layout: Layout,
): Promise<Source> {
  const names = layout.numbers.map(({ column }) => column);
  const texts = layout.texts.map(({ column }) => column);
  const stored = [
    ...texts.map((name) => `${name} VARCHAR`),
    ...names.map((name) => `${name}_point DOUBLE, ${name}_comma DOUBLE`),
  ];
  await connection.run(`CREATE TABLE cells (variant VARCHAR, unit VARCHAR, ${stored.join(', ')})`);

  const reader = new RowReader(table, request, layout);
  const appender = await connection.createAppender('cells');
  const appendText = (text: string | null): void =>
    text === null ? appender.appendNull() : appender.appendVarchar(text);
  const skipped = await table
    .scan((cells, place) => {
      const { variant, unit, values } = reader.read(cells, place);
      appendText(variant);
      appendText(unit);
      for (const { at } of layout.texts) appendText(cells[at] || null);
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
  await connection.run(
    `CREATE VIEW cleaned AS SELECT rowid AS place, variant, unit, ${[...texts, ...chosen].join(', ')} FROM cells`,
  );
  return {
    view: 'cleaned',
    layout,
    binary: possibleProportions(request, layout),
    notes: [...skipped, ...settled.flatMap(({ notes }) => notes)],
  };
}
