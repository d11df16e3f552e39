import {
  call,
  choice,
  column,
  type Expression,
  is,
  isIn,
  lacks,
  value,
  when,
} from '../../core/query/expression.js';
import type { Reading } from '../../core/query/samples/index.js';
import { fileRefusal } from '../../infra/files/data-file.js';
import { quoted } from '../../infra/files/names.js';
import type { Field } from './layout.js';
import type { Levels } from './levels.js';
import type { FileMetric } from './metrics.js';
import { firstOf, listOf, type NamedSource, type Survey } from './units.js';

type Covariate = readonly [name: string, expression: Expression];

const ownCategories = 20;
/** The work grows with the square of this. */
const mostCovariates = 60;

const indicator = (condition: Expression): Expression => choice([[condition, value(1)]], value(0));

/** The most frequent category is the one that the others are measured from, and the rarest are pooled. */
function categoryCovariates(levels: Levels): Covariate[] {
  const cell = column(firstOf(levels));
  const values = levels.values.filter((each) => each !== null);
  const own = values
    .slice(1, ownCategories)
    .map((each): Covariate => [`${levels.name}: ${each}`, indicator(is(cell, each))]);
  const isRare = call('not', isIn(cell, values.slice(0, ownCategories)));
  return values.length > ownCategories ? [...own, [`${levels.name}: others`, indicator(isRare)]] : own;
}

/** A missing value becomes 0 and is marked in a companion, so no unit is dropped. */
function covariatesOf(name: string, { layout, levels }: NamedSource, { incomplete }: Survey): Covariate[] {
  const number = layout.numbers.find((field) => field.name === name);
  const field = number ?? levels.find((each) => each.name === name)!;
  const cell = column(firstOf(field));
  const own: Covariate[] = number
    ? [[name, call('coalesce', cell, value(0))]]
    : categoryCovariates(field as Levels);
  return incomplete.has(field.column) ? [...own, [`${name}: missing`, indicator(lacks(cell))]] : own;
}

/** How a metric is read from the table `units`, and what its covariates are called. */
export function readingOf(
  metric: FileMetric,
  type: Reading['type'],
  source: NamedSource,
  survey: Survey,
  file: string,
): Reading & { names: string[] } {
  const { kind, denominator, requires, capLevel, level } = metric;
  const fieldOf = (name: string): Field =>
    source.layout.numbers.find((field) => field.name === name) as Field;
  const sumOf = (name: string): Expression => column(fieldOf(name).column);
  const covariates = metric.covariates.flatMap((name) => covariatesOf(name, source, survey));
  if (covariates.length > mostCovariates) {
    const message = `The covariates of ${quoted(metric.key)} make ${covariates.length} columns, with one for each category, and the limit is ${mostCovariates}. Keep those that predict it best.`;
    throw fileRefusal(file, message);
  }
  const total = sumOf(metric.column);
  const items =
    kind === 'event-quantile' && source.layout.unit ? column(listOf(fieldOf(metric.column))) : undefined;
  const outcome = type === 'proportion' ? call('least', total, value(1)) : total;
  const needed = [denominator, requires].filter((name) => name !== undefined);
  return {
    type,
    y: when(
      needed.map((name) => call('has', sumOf(name))),
      items ? value(0) : outcome,
    ),
    d: denominator === undefined ? undefined : sumOf(denominator),
    covariates: covariates.map(([, expression]) => expression),
    names: covariates.map(([name]) => name),
    capLevel,
    level,
    items,
  };
}
