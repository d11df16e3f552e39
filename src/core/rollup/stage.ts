import { call, type Expression } from '../query/expression.js';
import { type Columns, type Relation, select } from '../query/relation.js';
import { columnsKind } from './columns.js';
import { between, extracted } from './arrivals.js';
import { numbered, rewriteAll, rewriter, setOf } from './fields.js';
import type { Origin } from './kind.js';
import { type Design, inputsOf, type Rollup } from './rollup.js';

/** All that several roll-ups read, each thing once, so that one pass over the raw rows serves them all. */
export function stagedColumns(designs: readonly Design[]): Columns {
  const inputs = setOf(...designs.map((design) => Object.values(inputsOf(design))));
  return numbered(
    's',
    inputs.filter(({ kind }) => kind !== 'value'),
  );
}

/** Undefined if the design reads something that was not staged. */
export function foldOfStage(design: Design, staged: Columns, stage: Relation): Relation | undefined {
  const columns = rewriteAll(inputsOf(design), rewriter(staged));
  return columns && design.kind.fold(design.shape, select({ from: stage, columns }));
}

/** Some arrivals, from a roll-up that has each one's fields as columns if there is one, and otherwise from the store. */
export function arrivalsOf(
  origin: Origin,
  [after, through]: readonly [number, number],
  keys: Columns,
  rollups: readonly Rollup[],
): Relation {
  const where: Expression[] = between(origin.store.position, after, through);
  const period = { from: null, until: null };
  for (const { kind, shape, position, table } of rollups) {
    if (kind !== columnsKind || position < through) continue;
    const supply = kind.supply(
      shape,
      { ...origin, kind: 'scan', period, where, grain: null, keys, totals: {} },
      table,
    );
    if (supply) return supply.relation;
  }
  return extracted(origin, where, keys);
}

export function countOf(rows: Relation): Relation {
  return select({ from: rows, columns: { count: call('count') } });
}
