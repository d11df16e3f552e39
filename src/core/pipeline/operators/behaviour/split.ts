import { column, type Expression } from '../../../query/expression.js';
import { type Relation, select } from '../../../query/relation.js';
import type { Bench } from '../../operator.js';
import { pathOf } from '../../plan/translate.js';
import type { Frame, Rows } from '../../rows.js';
import type { Named } from '../../stages.js';
import { faultAt } from '../../syntax.js';
import type { ResultColumn } from '../../table.js';
import type { Action } from './action.js';
import { keysFor } from './followed.js';

/** The rows by which a unit enters. Split by variant, they start at its exposure, as a metric's do. */
export function entriesIn(input: Rows, { condition }: Action, by: readonly Named[], bench: Bench): Rows {
  const isVariant = ({ formula }: Named): boolean => {
    const path = pathOf(formula.expression);
    return path?.length === 2 && path[0] === 'variant';
  };
  return by
    .filter(isVariant)
    .reduce((rows, { formula }) => rows.where(bench.formula(`has(${formula.text})`)), input.where(condition));
}

/** The columns of `by`, which the relation has as keys, and then the operator's own. */
export function splitFrame(
  input: Rows,
  by: readonly Named[],
  from: Relation,
  own: readonly (ResultColumn & { sql: Expression })[],
): Frame {
  const keys = keysFor(by);
  const split = input.select(by).columns.map((each, at) => ({ ...each, sql: column(keys[at]!) }));
  const clash = split.findIndex(({ name }) => own.some((each) => each.name === name));
  if (clash >= 0) {
    const { formula } = by[clash]!;
    const message = `The result has its own column ${split[clash]!.name}. Name this one, as in other = ${formula.text}.`;
    throw faultAt(formula, 'repeated-name', message);
  }
  const all = [...split, ...own];
  const columns = Object.fromEntries(all.map(({ sql }, at) => [`c${at}`, sql]));
  return { relation: select({ from, columns }), columns: all };
}
