import { operators } from '../../decisions/form/operators';
import { isNumber } from '../../decisions/form/write';
import type { Field } from '../fields';
import type { Filter } from './question';

type Test = NonNullable<Filter['test']>;

const always = ['isSet', 'isMissing'] as const;
const ofText = ['is', 'isNot', 'contains', 'startsWith', 'endsWith', ...always] as const;
const ofTime = ['fromDate', 'beforeDate', ...always] as const;

export const testsFor: Record<Field['type'], readonly [Test, ...Test[]]> = {
  text: ofText,
  any: ofText,
  number: ['atLeast', 'above', 'atMost', 'below', 'is', 'isNot', ...always],
  boolean: ['isTrue', 'isNotTrue', ...always],
  time: ofTime,
  date: ofTime,
};

export function timeLiteral(iso: string): string {
  return `time(${JSON.stringify(iso)})`;
}

/** Undefined while it lacks a value. "Is not" keeps empty values, as it does in rules. */
export function conditionOf(
  { field, test, values = [] }: Filter,
  type: Field['type'] | undefined,
): string | undefined {
  if (!test) return field;
  if (operators[test].operand === 'none') return operators[test].write(field, '');
  const isNumeric = type === 'number' || operators[test].operand === 'number';
  const literals = values.map((value) =>
    isNumeric && isNumber(value) ? value.trim() : JSON.stringify(value),
  );
  const [first] = literals;
  if (first === undefined) return undefined;
  if (test === 'fromDate' || test === 'beforeDate')
    return `${field} ${test === 'fromDate' ? '>=' : '<'} time(${first})`;
  if (literals.length === 1) return operators[test].write(field, first);
  return operators[test === 'isNot' ? 'noneOf' : 'oneOf'].write(field, `[${literals.join(', ')}]`);
}

/** That a formula has the value in a result's cell. */
export function equalTo(formula: string, cell: unknown): string {
  return cell === null ? `not has(${formula})` : `${formula} == ${JSON.stringify(cell)}`;
}
