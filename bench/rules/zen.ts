import { ZenEngine } from '@gorules/zen-engine';
import { cellsOf, conditionText, type Prepare } from './contender.js';
import { attributes } from './generator.js';
import { OTHERWISE, type Rule, type Test } from './model.js';

const functions = { starts_with: 'startsWith', ends_with: 'endsWith', contains: 'contains' };

function textOf(test: Test, subject = test.attribute): string {
  if ('value' in test)
    return `${subject} ${test.kind === 'equals' ? '==' : '!='} ${JSON.stringify(test.value)}`;
  if ('values' in test) return `${subject} ${test.kind} ${JSON.stringify(test.values)}`;
  if ('part' in test) return `${functions[test.kind]}(${subject}, "${test.part}")`;
  return 'below' in test ? `${subject} in [${test.from}..${test.below})` : `${subject} >= ${test.from}`;
}

function graphOf(rules: readonly Rule[]): object {
  const rowOf = (rule: Rule): object => {
    const { tests, rest } = cellsOf(rule);
    const cells = Object.fromEntries(
      tests.map((test, at) => [attributes[at]!, test ? textOf(test, '$') : '']),
    );
    return {
      _id: rule.result,
      ...cells,
      rest: conditionText(rest, (test) => textOf(test)),
      offer: `"${rule.result}"`,
    };
  };
  const content = {
    hitPolicy: 'first',
    inputs: [...attributes.map((id) => ({ id, name: id, field: id })), { id: 'rest', name: 'rest' }],
    outputs: [{ id: 'offer', name: 'offer', field: 'offer' }],
    rules: [...rules, { clauses: [], result: OTHERWISE }].map(rowOf),
  };
  return {
    nodes: [
      { id: 'in', name: 'in', type: 'inputNode' },
      { id: 'table', name: 'table', type: 'decisionTableNode', content },
      { id: 'out', name: 'out', type: 'outputNode' },
    ],
    edges: [
      { id: 'a', sourceId: 'in', targetId: 'table' },
      { id: 'b', sourceId: 'table', targetId: 'out' },
    ],
  };
}

/** A decision table made once. A round's requests are in flight together, so that it can use every core. */
export const prepare: Prepare = (ruleSets) => {
  const engine = new ZenEngine();
  const decisions = ruleSets.map((rules) => engine.createDecision(graphOf(rules)));
  return async (requests, answers) => {
    const responses = await Promise.all(
      requests.map((request, at) => decisions[at % decisions.length]!.evaluate(request)),
    );
    responses.forEach(({ result }, at) => (answers[at] = (result as { offer: string }).offer));
  };
};
