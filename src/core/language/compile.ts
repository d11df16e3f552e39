import { type DecisionType, type Expression, type Rules, isConstant } from '#evaluator';
import { Checker } from './check/checker.js';
import { checkMissing } from './check/missing.js';
import type { Diagnostic } from './diagnostic.js';
import { Findings } from './findings.js';
import type { Scope } from './scope.js';
import { layOut } from './syntax/format.js';
import { Lowering } from './syntax/lower.js';
import { type Top, read } from './syntax/read.js';

const unscoped = { units: new Set<string>(), timeZone: 'UTC' };

interface Parsed {
  /** Null on any error. */
  rules: Rules | null;
  diagnostics: Diagnostic[];
}

interface ParsedExpression {
  expression: Expression | null;
  diagnostics: Diagnostic[];
}

/** A lone expression is held as rules that have only `otherwise`. */
function lower(lowering: Lowering, top: Top): Rules | null {
  const root = read(lowering.findings, top)?.root;
  if (!root) return null;
  if (top === 'Rules') return lowering.rules(root);
  return { lets: [], hit: 'first', branches: [], otherwise: lowering.lower(root.children[0]) };
}

function parse(text: string, top: Top): Parsed {
  const findings = new Findings(text);
  const rules = lower(new Lowering(findings, unscoped), top);
  return { rules: findings.hasErrors ? null : rules, diagnostics: findings.list() };
}

function compile(
  text: string,
  top: Top,
  scope: Scope,
  expected?: DecisionType,
): Parsed & { type: DecisionType } {
  const findings = new Findings(text);
  const lowering = new Lowering(findings, scope);
  const rules = lower(lowering, top);
  if (!rules) return { rules, type: expected ?? 'json', diagnostics: findings.list() };

  const checker = new Checker(findings, lowering.spans, scope);
  for (const { name, value } of rules.lets) checker.define(name, value);
  const { branches, otherwise } =
    top === 'Expression' && rules.otherwise.op === 'if' ? rules.otherwise : rules;
  for (const { when } of branches) checker.condition(when);
  const type = checker.results([...branches.map(({ then }) => then), otherwise], expected);
  if (findings.hasErrors) return { rules: null, type, diagnostics: findings.list() };

  checkMissing(findings, lowering.spans, scope.required, rules);
  rules.lets.forEach(({ name }, at) => {
    if (!checker.isUsed(name))
      findings.warn(lowering.letNames[at]!, 'unused-let', `${name} is never used. Remove it.`);
  });
  return { rules, type, diagnostics: findings.list() };
}

/** No names or types are checked, no attribute is a unit's id, and times are in UTC. */
export function parseRules(text: string): Parsed {
  return parse(text, 'Rules');
}

export function parseExpression(text: string): ParsedExpression {
  const { rules, diagnostics } = parse(text, 'Expression');
  return { expression: rules?.otherwise ?? null, diagnostics };
}

export function compileRules(
  text: string,
  scope: Scope,
  expected?: DecisionType,
): Parsed & { type: DecisionType } {
  const compiled = compile(text, 'Rules', scope, expected);
  const { rules, type } = compiled;
  if (type !== 'boolean' || rules?.branches.length !== 0 || isConstant(rules.otherwise)) return compiled;
  // A condition that stands alone is a branch, so that its answer has a branch's reason and trace.
  const branches: Rules['branches'] = [{ when: rules.otherwise, then: { op: 'value', value: true } }];
  return { ...compiled, rules: { ...rules, branches, otherwise: { op: 'value', value: false } } };
}

export function compileExpression(
  text: string,
  scope: Scope,
  expected?: DecisionType,
): ParsedExpression & { type: DecisionType } {
  const { rules, type, diagnostics } = compile(text, 'Expression', scope, expected);
  return { expression: rules?.otherwise ?? null, type, diagnostics };
}

/** Null if the text does not parse. */
export function formatRules(text: string): string | null {
  const findings = new Findings(text);
  const syntax = read(findings, 'Rules');
  if (syntax) new Lowering(findings, unscoped).rules(syntax.root);
  return syntax && !findings.hasErrors ? layOut(text, syntax.root, syntax.comments) : null;
}
