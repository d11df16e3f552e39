import type { Expression as Rule, Json, Path } from '#evaluator';
import { expressionSql } from '../../language/sql/index.js';
import { NULL, scalars } from '../../language/sql/views.js';
import { call, type Expression } from '../../query/expression.js';
import { Refusal } from '../../refusal.js';
import type { World } from '../rows.js';
import type { Formula } from '../stages.js';
import { checkFormula, faultAt, faultOf } from '../syntax.js';
import { emptyField, type Field, viewsOf } from './field.js';

/** Finds what a path or a lifted call stands for. */
export type Lookup = (path: Path) => Field;

export function pathOf(node: Rule): Path | undefined {
  return node.op === 'context' ? node.path : node.op === 'profile' ? ['profile', ...node.path] : undefined;
}

function replaced(rule: Rule, replacementOf: (part: Rule) => Rule | undefined): Rule {
  return JSON.parse(
    JSON.stringify(rule),
    (_, part: Rule | null) => (part?.op === undefined ? undefined : replacementOf(part)) ?? part,
  ) as Rule;
}

/** Puts constants in place of the parts that `constantOf` knows. */
export function withConstants(rule: Rule, constantOf: (part: Rule) => Json | undefined): Rule {
  return replaced(rule, (part) => {
    const constant = constantOf(part);
    return constant === undefined ? undefined : { op: 'value', value: constant };
  });
}

/** A date is both a number and a text, so `time` only has to pick the number. */
function withDatesRead(rule: Rule, lookup: Lookup): Rule {
  return replaced(rule, (part) => {
    if (part.op !== 'time') return undefined;
    const path = pathOf(part.of);
    return path && lookup(path).type === 'date'
      ? { op: '+', args: [part.of, { op: 'value', value: 0 }] }
      : undefined;
  });
}

export function atTime(rule: Rule, now: number): Rule {
  return withConstants(rule, ({ op }) => (op === 'now' ? now : undefined));
}

const ruleTypes = { boolean: 'boolean', number: 'number', text: 'text', time: 'number' } as const;

/** Refuses what a rule could not say either, and returns the checker's warnings. */
export function checked(formula: Formula, lookup: Lookup): string[] {
  const findings = checkFormula(formula, (path) => ruleTypes[lookup(path).type as keyof typeof ruleTypes]);
  if (findings.some(({ severity }) => severity === 'error')) throw faultOf(findings);
  return findings.map(({ message }) => message);
}

function viewOf(formula: Formula, type: (typeof scalars)[number], lookup: Lookup, world: World): Expression {
  try {
    return expressionSql(withDatesRead(atTime(formula.expression, world.now), lookup), type, (attribute) =>
      viewsOf(lookup(pathOf(attribute)!), world.timeZone),
    );
  } catch (error) {
    if (error instanceof Refusal && error.code === 'not-in-sql')
      throw faultAt(formula, error.code, error.message);
    throw error;
  }
}

export function translated(formula: Formula, lookup: Lookup, world: World): Field {
  const path = pathOf(formula.expression);
  if (path) return lookup(path);
  const views = scalars
    .map((type) => ({ type, sql: viewOf(formula, type, lookup, world) }))
    .filter(({ sql }) => sql !== NULL);
  if (views.length <= 1) return views[0] ?? emptyField('boolean');
  const json = call('coalesce', ...views.map(({ sql }) => call('toJson', sql)));
  return { type: 'any', sql: call('jsonValue', json) };
}

export function translatedCondition(formula: Formula, lookup: Lookup, world: World): Expression {
  const { type } = translated(formula, lookup, world);
  if (type === 'boolean' || type === 'any') return viewOf(formula, 'boolean', lookup, world);
  throw faultAt(
    formula,
    'not-a-condition',
    `${formula.text} is not true or false. Compare it with something.`,
  );
}

/**
 * The conditions that a row must meet. Where false and unknown both drop it, a JSON value can be compared with a text
 * as it is, which spares parsing it twice more.
 */
export function conjunctsOf(condition: Expression): Expression[] {
  if (condition.kind !== 'call') return [condition];
  if (condition.name === 'and') return condition.operands.flatMap(conjunctsOf);
  const [subject, ...texts] = condition.operands;
  const comparesJson =
    (condition.name === 'equals' || condition.name === 'in') &&
    subject?.kind === 'call' &&
    subject.name === 'jsonText' &&
    texts.every((text) => text.kind === 'value' && typeof text.value === 'string');
  if (!comparesJson) return [condition];
  const spelled = texts.map((text) => call('jsonValue', call('toJson', text)));
  return [call(condition.name, call('jsonValue', ...subject.operands), ...spelled)];
}
