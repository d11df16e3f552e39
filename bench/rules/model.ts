export type Value = string | number | boolean;

export type Request = Record<string, Value>;

export type Test = { attribute: string } & (
  | { kind: 'equals' | 'differs'; value: Value }
  | { kind: 'in' | 'not in'; values: Value[] }
  | { kind: 'range'; from: number; below: number }
  | { kind: 'at least'; from: number }
  | { kind: 'starts_with' | 'ends_with' | 'contains'; part: string }
);

/** It matches when each clause does, and a clause when any of its tests does. */
export interface Rule {
  clauses: Test[][];
  result: string;
}

export const OTHERWISE = 'none';

export function passes(test: Test, request: Request): boolean {
  const value = request[test.attribute]!;
  switch (test.kind) {
    case 'equals':
    case 'differs':
      return (value === test.value) === (test.kind === 'equals');
    case 'in':
    case 'not in':
      return test.values.includes(value) === (test.kind === 'in');
    case 'range':
      return test.from <= Number(value) && Number(value) < test.below;
    case 'at least':
      return test.from <= Number(value);
    case 'starts_with':
      return String(value).startsWith(test.part);
    case 'ends_with':
      return String(value).endsWith(test.part);
    case 'contains':
      return String(value).includes(test.part);
  }
}

/** The answer that every contender must give. */
export function answerOf(rules: readonly Rule[], request: Request): string {
  const matches = ({ clauses }: Rule): boolean =>
    clauses.every((tests) => tests.some((test) => passes(test, request)));
  return rules.find(matches)?.result ?? OTHERWISE;
}
