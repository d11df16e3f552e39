import { createEvaluator, type DecisionConfig, type Rules } from '#evaluator';
import { compileRules, openScope } from '../../src/core/language/index.js';
import { compileTable } from '../../src/core/table/index.js';
import { cellsOf, conditionText, type Form, type Prepare } from './contender.js';
import { attributes } from './generator.js';
import { OTHERWISE, type Rule, type Test } from './model.js';

function textOf(test: Test): string {
  const { attribute, kind } = test;
  if ('value' in test) return `${attribute} ${kind === 'equals' ? '==' : '!='} ${JSON.stringify(test.value)}`;
  if ('values' in test) return `${attribute} ${kind} ${JSON.stringify(test.values)}`;
  if ('part' in test) return `${kind}(${attribute}, "${test.part}")`;
  return `${attribute} >= ${test.from}${'below' in test ? ` and ${attribute} < ${test.below}` : ''}`;
}

function cellOf(test: Test | undefined): string {
  if (!test) return '';
  if ('part' in test) return `${test.kind} "${test.part}"`;
  if ('from' in test) return 'below' in test ? `[${test.from}..${test.below})` : `>= ${test.from}`;
  const list = ('value' in test ? [test.value] : test.values)
    .map((value) => JSON.stringify(value))
    .join(', ');
  return test.kind === 'differs' || test.kind === 'not in' ? `not ${list}` : list;
}

function compile(rules: readonly Rule[], form: Form): Rules | null {
  if (form === 'rules') {
    const branches = rules.map(
      ({ clauses, result }) => `if ${conditionText(clauses, textOf)} then "${result}"\nelse `,
    );
    return compileRules(`${branches.join('')}"${OTHERWISE}"`, openScope).rules;
  }
  const rows = rules.map((rule) => {
    const { tests, rest } = cellsOf(rule);
    return { when: [...tests.map(cellOf), conditionText(rest, textOf)], then: [rule.result] };
  });
  return compileTable(
    { hit: 'first', inputs: [...attributes, ''], outputs: ['offer'], rows, otherwise: [OTHERWISE] },
    openScope,
  ).rules;
}

/** Stops the compiler from leaving out the parts of an answer that the loop does not read. */
const kept: { answer?: unknown } = {};

/** The configuration goes through JSON, as it does on its way to an SDK. */
export const prepare: Prepare = (ruleSets, form) => {
  const decisions = ruleSets.map((rules, at): DecisionConfig => ({
    key: `offer-${at}`,
    version: 1,
    public: false,
    type: 'text',
    unit: 'userId',
    salt: 'offer',
    rules: compile(rules, form),
    offValue: null,
    required: [],
    maxProfileAge: null,
    audited: false,
  }));
  const received = JSON.parse(JSON.stringify(decisions)) as DecisionConfig[];
  const { decide, keys } = createEvaluator({ format: 1, experiments: [], segments: [], decisions: received });
  return (requests, answers) => {
    for (let at = 0; at < requests.length; at++) {
      answers[at] = (kept.answer = decide(keys[at % keys.length]!, requests[at], '')).value;
    }
  };
};
