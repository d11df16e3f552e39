import type { AttributeType } from '../../rules/vocabulary';

/** What follows an operator. A `value` and a `list` take their type from the attribute. */
export type Operand =
  'none' | 'value' | 'list' | 'number' | 'text' | 'version' | 'date' | 'segment' | 'experiment' | 'percent';

interface Operator {
  label: string;
  operand: Operand;
  /** The types of attribute that it is offered for. One without them tests the unit, not an attribute. */
  types?: readonly AttributeType[];
  write: (attribute: string, operand: string) => string;
}

const plain = ['text', 'number'] as const;
const every = ['text', 'number', 'boolean', 'list', 'object'] as const;

const on = (
  types: readonly AttributeType[],
  label: string,
  operand: Operand,
  write: Operator['write'],
): Operator => ({ types, label, operand, write });
const about = (label: string, operand: Operand, call: string): Operator => ({
  label,
  operand,
  write: (_, v) => `${call}(${v})`,
});

/** A comparison with a missing attribute never matches, so "is not" says what people mean by it. */
export const operators = {
  is: on(plain, 'is', 'value', (a, v) => `${a} == ${v}`),
  isNot: on(plain, 'is not', 'value', (a, v) => `not has(${a}) or ${a} != ${v}`),
  oneOf: on(plain, 'is one of', 'list', (a, v) => `${a} in ${v}`),
  noneOf: on(plain, 'is none of', 'list', (a, v) => `not has(${a}) or ${a} not in ${v}`),
  atLeast: on(['number'], 'is at least', 'number', (a, v) => `${a} >= ${v}`),
  above: on(['number'], 'is above', 'number', (a, v) => `${a} > ${v}`),
  atMost: on(['number'], 'is at most', 'number', (a, v) => `${a} <= ${v}`),
  below: on(['number'], 'is below', 'number', (a, v) => `${a} < ${v}`),
  isTrue: on(['boolean'], 'is true', 'none', (a) => a),
  isNotTrue: on(['boolean'], 'is not true', 'none', (a) => `not has(${a}) or not ${a}`),
  isFalse: on(['boolean'], 'is false', 'none', (a) => `not ${a}`),
  contains: on(['text', 'list'], 'contains', 'value', (a, v) => `contains(${a}, ${v})`),
  startsWith: on(['text'], 'starts with', 'text', (a, v) => `starts_with(${a}, ${v})`),
  endsWith: on(['text'], 'ends with', 'text', (a, v) => `ends_with(${a}, ${v})`),
  fromVersion: on(['text'], 'is at least version', 'version', (a, v) => `semver(${a}) >= semver(${v})`),
  belowVersion: on(['text'], 'is below version', 'version', (a, v) => `semver(${a}) < semver(${v})`),
  fromDate: on(['text'], 'is on or after', 'date', (a, v) => `time(${a}) >= time(${v})`),
  beforeDate: on(['text'], 'is before', 'date', (a, v) => `time(${a}) < time(${v})`),
  isSet: on(every, 'is set', 'none', (a) => `has(${a})`),
  isMissing: on(every, 'is missing', 'none', (a) => `not has(${a})`),
  differs: on(plain, 'is set, and is not', 'value', (a, v) => `${a} != ${v}`),
  outside: on(plain, 'is set, and is none of', 'list', (a, v) => `${a} not in ${v}`),
  inSegment: about('is in the segment', 'segment', 'segment'),
  outsideSegment: about('is not in the segment', 'segment', 'not segment'),
  enrolled: about('is in the experiment', 'experiment', 'enrolled'),
  rollout: about('is in a rollout to', 'percent', 'rollout'),
};

export type OperatorName = keyof typeof operators;

export const operatorNames = Object.keys(operators) as OperatorName[];
