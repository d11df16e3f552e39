import { writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Json } from '#evaluator';
import type { FieldType } from '../../../core/dataset/model.js';
import { attributeTypeOf } from '../../../core/rulebook/observed-types.js';
import { type DataFile, fileRefusal } from '../../../infra/files/data-file.js';
import { delimitedRows, distinctNames } from '../../../infra/files/keyed/delimited-rows.js';
import { importUpload, reportStored, type Upload } from '../../../infra/files/keyed/import-upload.js';
import { type SortedRows, sortRows } from '../../../infra/files/keyed/sorted-rows.js';
import { typedRows } from '../../../infra/files/keyed/typed-rows.js';
import { positionsOf, quoted } from '../../../infra/files/names.js';
import { findPlainHeader } from '../../../infra/files/plain-header.js';
import { sqlText, type Workspace } from '../../../infra/files/workspace.js';
import type { Outcome } from '../../imports/index.js';
import { EMPTY, ROWS_FILE, sqlTypes } from './column-sql.js';
import { findDates } from './dates.js';

/** `keptAsText` names the text columns of the table that the rows are added to. */
type TableUpload = Upload & { timeZone: string; keptAsText: string[] };

interface Column {
  name: string;
  sql: string;
  type: FieldType | typeof EMPTY;
  example?: Json;
}

const MOST_COLUMNS = 500;

function refuseWide(file: DataFile, columns: number): void {
  if (columns > MOST_COLUMNS)
    throw fileRefusal(file.name, `A table has at most ${MOST_COLUMNS} columns. Leave some out.`);
}

function refuseFence(_id: string, row: string, where: () => string): void {
  if (/^\["```"(,"")*\]$/.test(row)) throw fileRefusal(where(), 'This is a Markdown fence. Delete the line.');
}

async function readRows(upload: TableUpload, file: DataFile, workspace: Workspace): Promise<SortedRows> {
  const { text = [], keptAsText } = upload;
  if (file.format !== 'delimited')
    return sortRows(
      workspace,
      typedRows(file, { ...upload, text: [...text, ...keptAsText] }, true, workspace),
    );
  const header = await findPlainHeader(file);
  refuseWide(file, header.names.length);
  const names = distinctNames(header.names);
  const reading = { ...upload, text: [...text, ...keptAsText.filter((name) => names.includes(name))] };
  const sorted = await sortRows(
    workspace,
    delimitedRows(file, { header }, reading, true, workspace.onProgress),
    refuseFence,
  );
  if (header.delimiter !== ',')
    sorted.notes.unshift(
      `The separator is ${header.delimiter === '\t' ? 'a tab' : quoted(header.delimiter)}.`,
    );
  return sorted;
}

/** As JSON Lines. On the way, each column gets the type that all its values have. */
async function* linesOf(sorted: SortedRows, columns: readonly Column[]): AsyncGenerator<string> {
  let written = 0;
  for await (const batch of sorted.batches()) {
    const lines = batch.map(([, row]) => {
      const fields = sorted.fieldsOf(row);
      const cells: Record<string, Json> = {};
      for (const column of columns) {
        const value = Object.hasOwn(fields, column.name) ? fields[column.name]! : null;
        if (value === null) continue;
        const type = typeof value === 'object' ? 'any' : (attributeTypeOf(value) as FieldType);
        column.type = column.type === EMPTY || column.type === type ? type : 'any';
        column.example ??= value;
        cells[column.sql] = value;
      }
      return `${JSON.stringify(cells)}\n`;
    });
    yield lines.join('');
    reportStored(((written += batch.length) / sorted.rows) * 0.9);
  }
}

importUpload(async (upload: TableUpload, file, workspace): Promise<Outcome> => {
  const { connection, folder } = workspace;
  await connection.run(`SET GLOBAL TimeZone = ${sqlText(upload.timeZone)}`);
  const sorted = await readRows(upload, file, workspace);
  if (sorted.rows === 0 || sorted.columns.length === 0) throw fileRefusal(file.name, 'It has no rows.');
  refuseWide(file, sorted.columns.length);
  const columns = sorted.columns.map(({ name }, at): Column => ({ name, sql: `c${at}`, type: EMPTY }));
  const lines = join(folder, 'rows.jsonl');
  await writeFile(lines, linesOf(sorted, columns));
  const types = columns.map(({ sql, type }) => `${sql}: '${sqlTypes[type === EMPTY ? 'text' : type]}'`);
  await connection.run(
    `DROP TABLE rows; CREATE TABLE typed AS FROM read_json(${sqlText(lines)}, format = 'newline_delimited', columns = {${types.join()}})`,
  );

  // What the readers say of rules does not hold for a table.
  const notes = sorted.notes.filter((note) => !/\. Rules (read|convert)/.test(note));
  const asText = [...(upload.text ?? []), ...upload.keptAsText];
  const selected: string[] = [];
  for (const column of columns) {
    const { name, sql, type, example } = column;
    const mayBeDates = type === 'text' && !asText.some((each) => positionsOf([name], each).length > 0);
    const dates = mayBeDates
      ? await findDates(connection, { name, sql, example: example as string }, upload.timeZone)
      : undefined;
    column.type = dates?.type ?? type;
    notes.push(...(dates?.notes ?? []));
    selected.push(`${dates?.sql ?? sql} AS ${sql}`);
  }
  await connection.run(
    `COPY (SELECT ${selected.join()} FROM typed) TO ${sqlText(join(dirname(upload.path), ROWS_FILE))}`,
  );
  const described = columns.map(({ name, type }) => ({ name, type }));
  return { rows: sorted.rows, ids: 0, skipped: 0, idColumn: null, columns: described, notes };
});
