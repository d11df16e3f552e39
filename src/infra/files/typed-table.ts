import { duckdb } from '../../core/query/duckdb.js';
import { Refusal } from '../../core/refusal.js';
import { type DataFile, fileRefusal } from './data-file.js';
import { findColumn, positionsOf } from './names.js';
import { unpadded } from './spellings.js';
import { pathArguments, type SqlColumn, type Table } from './table.js';
import { sqlText, type Workspace } from './workspace.js';

type Field = SqlColumn & { name: string };

function typeOf(name: string): SqlColumn['type'] {
  if (name === 'BOOLEAN') return 'boolean';
  if (/^U?(TINYINT|SMALLINT|INTEGER|BIGINT|HUGEINT)$/.test(name)) return 'integer';
  return /^(FLOAT|DOUBLE|DECIMAL\(.*\))$/.test(name) ? 'number' : 'text';
}

async function parquetFields(file: DataFile, { connection }: Workspace): Promise<Field[]> {
  const empty = await connection.run(`FROM read_parquet(${pathArguments(file)}) LIMIT 0`);
  return empty.columnNames().map((name, position) => ({
    name,
    sql: duckdb.quote(name),
    type: typeOf(empty.columnType(position).toString()),
  }));
}

/** Every value is read as text, so that one of another type far down the file is not coerced. */
async function jsonFields(file: DataFile, { connection }: Workspace, limit: string): Promise<Field[]> {
  const objects = `FROM read_json_objects(${pathArguments(file)}, format = 'auto') ${limit}`;
  const keys = await connection.runAndReadAll(
    `SELECT DISTINCT unnest(json_keys(json)) FROM (${objects}) ORDER BY 1 LIMIT 10000`,
  );
  return keys
    .getRowsJS()
    .map(([key]) => ({ name: key as string, sql: duckdb.quote(key as string), type: 'text' }));
}

/** `properties.amount` is the field of that name or, without one, `amount` inside the field `properties`. */
function pathOf(fields: readonly Field[], wanted: string): string[] | undefined {
  const names = fields.map(({ name }) => name);
  return [[wanted], wanted.split('.')].find(([name = '']) => positionsOf(names, name).length > 0);
}

function columnOf(file: DataFile, fields: readonly Field[], wanted: string): Field {
  const [name = wanted, ...inside] = pathOf(fields, wanted) ?? [];
  const field = fields[
    findColumn(
      file.name,
      fields.map((each) => each.name),
      name,
    )
  ] as Field;
  if (inside.length === 0) return field;
  const sql = duckdb.property(`${field.sql}::JSON`, sqlText(duckdb.propertyPath(inside)));
  return { name: field.name, sql, type: 'text' };
}

export function refuseDamaged(file: DataFile, error: unknown): never {
  if (error instanceof Refusal) throw error;
  const detail = (error as Error).message.split('\n')[0]?.replace(/^[\w ]+ Error: | Try .*/g, '');
  const advice = file.format === 'json' ? 'Each line must hold one whole JSON object.' : 'Export it again.';
  throw fileRefusal(
    file.name,
    `${detail?.replaceAll(file.path, file.name).replace(/[. ]*$/, '.')} ${advice}`,
  );
}

async function sqlOf(
  file: DataFile,
  wanted: readonly string[],
  workspace: Workspace,
): Promise<NonNullable<Table['sql']>> {
  if (file.format === 'parquet') {
    const fields = await parquetFields(file, workspace);
    return {
      from: `read_parquet(${pathArguments(file)})`,
      columns: wanted.map((name) => columnOf(file, fields, name)),
    };
  }
  const early = await jsonFields(file, workspace, 'LIMIT 2048');
  const fields = wanted.every((name) => pathOf(early, name)) ? early : await jsonFields(file, workspace, '');
  const columns = wanted.map((name) => columnOf(file, fields, name));
  const types = [...new Set(columns.map(({ name }) => `${duckdb.quote(name)}: 'VARCHAR'`))].join(', ');
  return {
    from: `read_json(${pathArguments(file)}, format = 'auto', records = true, columns = {${types}})`,
    columns,
  };
}

/** Parquet and JSON Lines, whose rows only DuckDB reads. */
export async function typedTable(
  file: DataFile,
  wanted: readonly string[],
  workspace: Workspace,
): Promise<Table> {
  const sql = await sqlOf(file, wanted, workspace).catch((error: unknown) => refuseDamaged(file, error));
  const texts = `SELECT ${sql.columns.map((column) => `${column.sql}::VARCHAR`).join(', ')} FROM ${sql.from}`;
  return {
    file,
    placeName: file.format === 'json' ? 'record' : 'row',
    decimalPoint: 'certain',
    sql,
    async scan(visit, limit) {
      let place = 0;
      await workspace
        .stream(limit === undefined ? texts : `${texts} LIMIT ${limit}`, (cells) =>
          visit(
            cells.map((cell) => unpadded((cell as string | null) ?? '')),
            ++place,
          ),
        )
        .catch((error: unknown) => refuseDamaged(file, error));
      return [];
    },
  };
}
