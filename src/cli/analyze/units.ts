import { compile } from '../../core/query/compile.js';
import { duckdb } from '../../core/query/duckdb.js';
import { call, column, type Expression, isIn, lacks, value, when } from '../../core/query/expression.js';
import { type Columns, columnsNamed, type Relation, select, table } from '../../core/query/relation.js';
import { countOf } from '../../core/report/figures.js';
import type { Workspace } from '../../infra/files/workspace.js';
import { covariatesOf, type Field } from './layout.js';
import type { Levels } from './levels.js';
import { type Aliases, renamed, wholeSum } from './plan.js';
import type { Request } from './request.js';
import type { Source } from './source.js';

/** The file's rows, with the name of each variant and level settled. */
export interface NamedSource extends Source {
  aliases: Aliases;
  variants: readonly string[];
  levels: readonly Levels[];
}

/** What the table `units` shows of its covariates and levels. */
export interface Survey {
  /** The columns that some unit has no value in. */
  incomplete: ReadonlySet<string>;
  notes: string[];
}

export const unitsTable = table('units');

/** A unit has each number column's sum under its own name, and these. */
export const firstOf = (field: Field): string => `${field.column}_first`;
export const listOf = (field: Field): string => `${field.column}_list`;
const variesIn = (field: Field): string => `${field.column}_varies`;

function each(
  fields: readonly Field[],
  name: (field: Field) => string,
  expression: (cell: Expression) => Expression,
): Columns {
  return Object.fromEntries(fields.map((field) => [name(field), expression(column(field.column))]));
}

/** The columns that describe a unit, rather than add up over its rows. */
function traitsOf(request: Request, { layout }: Source): Field[] {
  return [...layout.numbers.filter(({ name }) => covariatesOf(request).includes(name)), ...layout.texts];
}

function unitsOf(request: Request, source: NamedSource): Relation {
  const { view, layout, aliases, variants, levels } = source;
  const traits = traitsOf(request, source);
  const rows = select({
    from: table(view),
    columns: {
      variant: renamed('variant', aliases),
      ...columnsNamed([
        'place',
        ...(layout.unit ? ['unit'] : []),
        ...layout.numbers.map((field) => field.column),
      ]),
      ...Object.fromEntries(levels.map((field) => [field.column, renamed(field.column, field.aliases)])),
    },
  });
  const sums = layout.numbers.map((field) => field.column);
  const isAnalysed = isIn(column('variant'), variants);
  if (!layout.unit) {
    const columns = { ...columnsNamed(['variant', ...sums]), ...each(traits, firstOf, (cell) => cell) };
    return select({ from: rows, where: [isAnalysed], columns });
  }
  const listed = layout.numbers.filter(({ name }) =>
    request.metrics.some((metric) => metric.kind === 'event-quantile' && metric.column === name),
  );
  const aggregates = {
    variant: call('min', column('variant')),
    ...Object.fromEntries(sums.map((name) => [name, wholeSum(name)])),
    ...each(listed, listOf, (cell) => call('collect', cell)),
    ...each(traits, firstOf, (cell) => call('earliest', cell, column('place'))),
    ...each(traits, variesIn, (cell) => call('less', call('min', cell), call('max', cell))),
  };
  const units = select({
    from: rows,
    where: [call('has', column('variant')), call('has', column('unit'))],
    groups: columnsNamed(['unit']),
    columns: { ...aggregates, other: call('max', column('variant')) },
  });
  return select({
    from: units,
    where: [isAnalysed, call('equals', column('variant'), column('other'))],
    columns: columnsNamed(Object.keys(aggregates)),
  });
}

/** Stores one row for each unit that is analysed. */
export async function storeUnits(
  workspace: Workspace,
  request: Request,
  source: NamedSource,
): Promise<Survey> {
  const { sql, parameters } = compile(unitsOf(request, source), duckdb);
  await workspace.rows({ sql: `CREATE TABLE units AS ${sql}`, parameters });
  const traits = traitsOf(request, source);
  const times = (condition: Expression): Expression => call('count', when([condition], value(true)));
  const counts = traits.flatMap((field): [string, Expression][] => [
    [firstOf(field), times(lacks(column(firstOf(field))))],
    [variesIn(field), source.layout.unit ? times(column(variesIn(field))) : value(0)],
  ]);
  const plan = select({ from: unitsTable, columns: { units: call('count'), ...Object.fromEntries(counts) } });
  const [row = {}] = await workspace.rows(compile(plan, duckdb));
  const notes = traits
    .filter((field) => Number(row[variesIn(field)]) > 0)
    .map(
      (field) =>
        `${field.name} differs between the rows of ${countOf(Number(row[variesIn(field)]), 'unit')}. The first row counts.`,
    );
  const incomplete = traits.filter((field) => Number(row[firstOf(field)]) > 0).map((field) => field.column);
  return { incomplete: new Set(incomplete), notes: [...new Set(notes)] };
}
