import { createEvaluator, type Rules } from '#evaluator';
import { openScope } from '../../src/core/language/index.js';
import { compileTable, type Table } from '../../src/core/table/index.js';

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
  const settings = { version: 1, public: false, unit: 'userId', salt: 'table', audited: false };
  const { decide } = createEvaluator({
    format: 1,
    experiments: [],
    segments: [],
    decisions: [
      { key: 'table', type: 'json', rules, offValue: null, required: [], maxProfileAge: null, ...settings },
    ],
  });
  return (context: object) => decide('table', context);
}
