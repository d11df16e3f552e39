import type { DecisionType, Expression, Rules } from '#evaluator';
import type { Scope } from '../language/index.js';
import { joined } from './cell.js';
import type { Table } from './definition.js';
import { Diagnostics, type TableDiagnostic } from './diagnostic.js';
import { conditionsOf } from './inputs.js';
import { resultsOf } from './outputs.js';

export function compileTable(
  table: Table,
  scope: Scope,
  expected?: DecisionType,
): { rules: Rules | null; type: DecisionType; diagnostics: TableDiagnostic[] } {
  const diagnostics = new Diagnostics();
  const conditions = conditionsOf(table, scope, diagnostics);
  const { results, otherwise, type } = resultsOf(table, scope, expected, diagnostics);
  const branchOf = (parts: Expression[], row: number): Rules['branches'][number] => ({
    when: joined('and', parts),
    then: results[row]!,
  });
  const rules: Rules | null = diagnostics.hasErrors
    ? null
    : { lets: [], hit: table.hit, branches: conditions.map(branchOf), otherwise, table: true };
  return { rules, type, diagnostics: diagnostics.inReadingOrder() };
}
