import type { NumberColumn } from '../../infra/files/number-column.js';
import type { DecimalMark } from '../../infra/files/number.js';
import { missingNumberWords, missingWords } from '../../infra/files/spellings.js';
import type { SqlColumn, Table } from '../../infra/files/table.js';
import { sqlText, type Workspace } from '../../infra/files/workspace.js';
import type { Field, Layout } from './layout.js';
import type { Request } from './request.js';
import { RowReader, type UnitRow } from './row-reader.js';
import { possibleProportions, type Source } from './source.js';

const sampledRows = 500;

function isOneOf(text: string, words: readonly string[]): string {
  return `lower(${text}) IN (${words.map(sqlText).join(', ')})`;
}

/** Any mark that the first rows did not establish is made to fail, and so is any unknown word. */
function numberSql({ sql, type }: SqlColumn, column: NumberColumn, mark?: DecimalMark): string {
  if (type !== 'text') return `${sql}::DOUBLE`;
  const text = `${sql}::VARCHAR`;
  const withoutPoints = `replace(${text}, '.', '!')`;
  const digits = { point: text, comma: `replace(${withoutPoints}, ',', '.')`, unknown: withoutPoints };
  const number = column.has('word')
    ? `try_cast(${text} AS BOOLEAN)::DOUBLE`
    : `try_cast(${digits[mark ?? 'unknown']} AS DOUBLE)`;
  const empty = `${text} IS NULL OR ${isOneOf(`trim(${text})`, missingNumberWords)}`;
  return `coalesce(${number}, CASE WHEN ${empty} THEN NULL ELSE error('unreadable') END)`;
}

/** Cheap tests pick out the few ids that may be missing, padded or rounded. */
function unitSql({ sql, type }: SqlColumn): string {
  if (type === 'integer') return sql;
  const id = `${sql}::VARCHAR`;
  const trimmed = `trim(${id}, ${sqlText(' \t\r\u00a0"')})`;
  return `CASE
    WHEN strlen(${id}) <= 4 AND ${isOneOf(id, missingWords)} THEN NULL
    WHEN ${id} < '#' OR suffix(${id}, ' ') OR suffix(${id}, '\u00a0') THEN nullif(${trimmed}, '')
    WHEN contains(${id}, '+') AND contains(${id}, 'E+') THEN error('rounded')
    ELSE ${id} END`;
}

function middleValue(rows: readonly UnitRow[], at: number, mark: DecimalMark = 'point'): number {
  const values = rows.flatMap(({ values }) => values[at]?.[mark] ?? []).sort((a, b) => a - b);
  return values[values.length >> 1] ?? 0;
}

/**
 * The file as DuckDB reads it in place, in the way that its first rows suggest. A query over it fails at any cell
 * that does not fit. Null if the first rows already show that it would.
 */
export async function directSource(
  workspace: Workspace,
  table: Table,
  request: Request,
  layout: Layout,
): Promise<Source | null> {
  if (!table.sql) return null;
  const reader = new RowReader(table, request, layout);
  const sample: UnitRow[] = [];
  const skipped = await table.scan((cells, place) => sample.push(reader.read(cells, place)), sampledRows);
  if (skipped.length > 0) return null;

  const sqlOf = ({ at }: Field): SqlColumn => table.sql?.columns[at] as SqlColumn;
  const proportions = possibleProportions(request, layout);
  const metrics = layout.numbers.map((field, at) => {
    const name = field.column;
    const column = reader.columns[at] as NumberColumn;
    const mark = column.likelyMark(reader.columns, request.decimal);
    const sql = numberSql(sqlOf(field), column, mark);
    const notes = column.has('graded') ? column.notes(mark ?? 'point') : [];
    return {
      name,
      sql,
      notes,
      binary: proportions.includes(name) && !column.has('graded'),
      centre: middleValue(sample, at, mark),
    };
  });
  const columns = [
    ...[layout.variant, ...layout.texts].map((field) => `${sqlOf(field).sql}::VARCHAR AS ${field.column}`),
    ...(layout.unit ? [`${unitSql(sqlOf(layout.unit))} AS unit`] : []),
    ...metrics.map(({ sql, name }) => `${sql} AS ${name}`),
  ];
  // A step of its own, because nullif computes its operand twice.
  const withoutNaN = metrics.map(({ name }) => `nullif(${name}, 'NaN') AS ${name}`);
  await workspace.connection.run(`
    CREATE VIEW direct AS SELECT * REPLACE (${withoutNaN.join(', ')})
    FROM (SELECT ${columns.join(', ')} FROM ${table.sql.from})`);
  return {
    view: 'direct',
    layout,
    binary: metrics.filter(({ binary }) => binary).map(({ name }) => name),
    centres: Object.fromEntries(metrics.map(({ name, centre }) => [name, centre])),
    notes: metrics.flatMap(({ notes }) => notes),
  };
}
