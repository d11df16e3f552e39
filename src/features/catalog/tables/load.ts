import { randomUUID } from 'node:crypto';
import type { FieldType } from '../../../core/dataset/model.js';
import { fileRefusal } from '../../../infra/files/data-file.js';
import { quoted, quotedList } from '../../../infra/files/names.js';
import type { Session } from '../../../infra/warehouse/session.js';
import type { Outcome } from '../../imports/index.js';
import { EMPTY, sqlTypes } from './column-sql.js';
import { type ImportedTable, TABLE_PREFIX } from './table-store.js';
import type { TableView } from './tables.schemas.js';

type Columns = Outcome['columns'];

export interface ReadFile {
  name: string;
  /** Of the Parquet file that holds its rows. */
  path: string;
  columns: Columns;
}

function refuseDifferences({ name: file, columns }: ReadFile, table: TableView): void {
  const absent = (from: Columns, of: Columns): string[] =>
    of.map(({ name }) => name).filter((name) => !from.some((each) => each.name === name));
  const [missing, extra] = [absent(columns, table.columns), absent(table.columns, columns)];
  const differences = [
    ...(missing.length > 0 ? [`It lacks ${quotedList(missing)}.`] : []),
    ...(extra.length > 0 ? [`The table has no ${quotedList(extra)}.`] : []),
    ...table.columns.flatMap(({ name, type }) => {
      const given = columns.find((each) => each.name === name)?.type ?? type;
      return given === type || given === EMPTY || type === 'any'
        ? []
        : `${quoted(name)} is ${given} here and ${type} in the table.`;
    }),
  ];
  if (differences.length > 0)
    throw fileRefusal(
      file,
      `Its columns differ from those of "${table.key}", so nothing was added. ${differences.join(' ')}`,
    );
}

/** Stores a file's rows, after those of `onto`, in a new table of the warehouse that nothing names yet. */
export async function loadTable(
  session: Session,
  key: string,
  file: ReadFile,
  onto?: ImportedTable,
): Promise<ImportedTable> {
  if (onto) refuseDifferences(file, onto.view);
  const id = TABLE_PREFIX + randomUUID().replaceAll('-', '');
  const columns =
    onto?.view.columns ??
    file.columns.map(({ name, type }) => ({ name, type: (type === EMPTY ? 'text' : type) as FieldType }));
  const cells = columns.map(({ name, type }, at) => {
    const cell = `c${file.columns.findIndex((each) => each.name === name)}`;
    return `${type === 'any' ? `to_json(${cell})` : `${cell}::${sqlTypes[type]}`} AS c${at}`;
  });
  await session.run(
    `CREATE TABLE ${id} AS ${onto ? `FROM ${onto.id} UNION ALL` : ''}
     SELECT file_row_number + $2 AS line, ${cells.join()} FROM read_parquet($1, file_row_number = true)`,
    [file.path, BigInt(onto?.view.rows ?? 0)],
  );
  const [{ rows } = { rows: 0n }] = await session.rows<{ rows: bigint }>(
    `SELECT count(*) AS rows FROM ${id}`,
  );
  const described: TableView['columns'] = [];
  for (const [at, { name, type }] of columns.entries()) {
    const [found] = await session.rows<{ once: boolean }>(
      `SELECT count(c${at}) = count(DISTINCT c${at}) AS once FROM ${id}`,
    );
    described.push({ name, type, unique: type !== 'any' && found!.once });
  }
  return {
    id,
    view: {
      key,
      rows: Number(rows),
      columns: described,
      file: file.name,
      importedAt: new Date().toISOString(),
    },
  };
}
