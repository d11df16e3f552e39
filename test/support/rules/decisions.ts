import { createEvaluator } from '#evaluator';
import { compileExpression, compileRules, openScope } from '../../../src/core/language/index.js';

function sound({ diagnostics, ...compiled }) {
  expect(diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
  return compiled;
}

export const conditionOf = (text: string) => sound(compileExpression(text, openScope)).expression;

/** From the text of rules, or from their tree. */
export function decision(key: string, source, changes = {}, scope = openScope) {
  const logic =
    typeof source === 'string' ? sound(compileRules(source, scope)) : { rules: source, type: 'json' };
  const settings = { version: 1, public: false, unit: 'userId', salt: key, offValue: null };
  return { key, ...settings, required: [], maxProfileAge: null, audited: false, ...logic, ...changes };
}

export function segment(key: string, rule) {
  return { key, version: 1, unit: 'userId', rule: typeof rule === 'string' ? conditionOf(rule) : rule };
}

export function evaluatorOf(decisions, { segments = [], experiments = [] } = {}) {
  return createEvaluator({ format: 1, decisions, segments, experiments });
}
