import type { Rules } from '#evaluator';
import { openScope } from '../../src/core/language/index.js';
import { compileTable, type Table } from '../../src/core/table/index.js';
import { decision, evaluatorOf } from './rules/decisions.js';

/** Each row lists its input cells and then its one output. */
export function tableOf(inputs: string[], rows: string[][], changes: Partial<Table> = {}): Table {
  return {
    hit: 'first',
    inputs,
    outputs: ['result'],
    rows: rows.map((cells) => ({ when: cells.slice(0, -1), then: cells.slice(-1) })),
    otherwise: ['0'],
    ...changes,
  };
}

export function rulesOf(table: Table, scope = openScope, expected?): Rules {
  const { rules, diagnostics } = compileTable(table, scope, expected);
  if (!rules) throw new Error(JSON.stringify(diagnostics));
  return rules;
}

export function deciderOf(rules: Rules) {
  const { decide } = evaluatorOf([decision('table', rules)]);
  return (context: object) => decide('table', context);
}
