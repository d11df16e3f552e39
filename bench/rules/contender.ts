import { attributes } from './generator.js';
import type { Request, Rule, Test } from './model.js';

export type Form = 'rules' | 'table';

/** Answers each request from the rule set at its position, counting round and round. */
export type Answerer = (requests: readonly Request[], answers: unknown[]) => void | Promise<void>;

export type Prepare = (ruleSets: readonly Rule[][], form: Form) => Answerer;

/** A rule's clauses in the order of a table's columns: one test under each attribute, and the rest under a last. */
export function cellsOf({ clauses }: Rule): { tests: (Test | undefined)[]; rest: Test[][] } {
  const tests = attributes.map(
    (name) => clauses.find((clause) => clause.length === 1 && clause[0]!.attribute === name)?.[0],
  );
  return { tests, rest: clauses.filter((clause) => clause.length > 1) };
}

export function conditionText(clauses: readonly Test[][], textOf: (test: Test) => string): string {
  return clauses.map((tests) => `(${tests.map(textOf).join(' or ')})`).join(' and ');
}
