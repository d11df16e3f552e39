import type { Aggregate, Operator, Value } from './expression.js';

export type Parameter = boolean | number | string;

/** How one engine spells a plan. Operands arrive as SQL. */
export interface Dialect {
  readonly quote: (identifier: string) => string;
  /** The SQL that reads the parameter at `position`, counted from 1, and what to bind there. */
  readonly parameter: (value: NonNullable<Value>, position: number) => { sql: string; bound: Parameter };
  readonly calls: Readonly<Record<Operator | Aggregate, (...operands: string[]) => string>>;
  readonly propertyPath: (path: readonly string[]) => string;
  readonly property: (document: string, path: string) => string;
  readonly properties: (document: string, paths: readonly string[]) => string;
  readonly element: (document: string, path: string) => string;
  readonly elements: (document: string, paths: readonly string[]) => string;
  /** The query arrives in parentheses. */
  readonly shared: (name: string, query: string) => string;
  readonly union: string;
}
