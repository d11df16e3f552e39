import { column, element, type Expression, property } from '../query/expression.js';
import type { Columns } from '../query/relation.js';
import { rewrite } from '../query/rewrite.js';

const signatures = new WeakMap<Expression, string>();

/** The same for equal expressions. */
export function signatureOf(node: Expression): string {
  const signature = signatures.get(node) ?? JSON.stringify(node);
  signatures.set(node, signature);
  return signature;
}

/** Each once, in an order that does not depend on the given one. */
export function setOf(...lists: (readonly Expression[])[]): Expression[] {
  const unique = new Map(lists.flat().map((node) => [signatureOf(node), node]));
  return [...unique.keys()].sort().map((signature) => unique.get(signature)!);
}

/** Columns called `prefix0`, `prefix1` and so on. */
export function numbered(prefix: string, nodes: readonly Expression[]): Columns {
  return Object.fromEntries(nodes.map((node, index) => [prefix + index, node]));
}

/** The outermost parts that pass the test. */
export function partsOf(nodes: readonly Expression[], test: (part: Expression) => boolean): Expression[] {
  const found: Expression[] = [];
  for (const node of nodes) rewrite(node, (part) => (test(part) && found.push(part) ? part : undefined));
  return setOf(found);
}

/** A stored column, or a place in one that holds JSON. */
export function isField(node: Expression): boolean {
  return node.kind === 'column' || ('path' in node && node.document.kind === 'column');
}

const views = new Set(['jsonBoolean', 'jsonNumber', 'jsonText', 'jsonHas', 'jsonValue', 'toNumber']);

function isView(node: Expression): boolean {
  if (node.kind !== 'call') return node.kind === 'property' && isField(node);
  return views.has(node.name) && 'path' in node.operands[0]! && isField(node.operands[0]);
}

/** A place in JSON is kept as JSON, from which its text can be had too. */
function asKept(field: Expression): Expression {
  return field.kind === 'property' ? element(field.document, field.path) : field;
}

/**
 * What to keep so that these expressions, and any others over the same fields, can be computed: the fields, and the
 * typed views of them that are in use, which add no combinations and save reading JSON.
 */
export function fieldsOf(nodes: readonly Expression[]): Expression[] {
  return setOf(plainFieldsOf(nodes), partsOf(nodes, isView));
}

/** The fields that the expressions read, without the views of them. */
export function plainFieldsOf(nodes: readonly Expression[]): Expression[] {
  return setOf(partsOf(nodes, isField).map(asKept));
}

/** Such as `event` or `properties.country`, for each field that the expressions read. */
export function fieldNames(nodes: readonly Expression[]): string[] {
  const nameOf = (node: Expression): string =>
    'path' in node ? [nameOf(node.document), ...node.path].join('.') : 'name' in node ? node.name : '';
  return [...new Set(partsOf(nodes, isField).map(nameOf))];
}

/** Undefined if the expression reads something that is not kept. */
export type Rewrite = (node: Expression) => Expression | undefined;

/** Turns expressions over a store into ones over a table whose columns hold `kept`. */
export function rewriter(kept: Columns): Rewrite {
  const names = new Map(Object.entries(kept).map(([name, node]) => [signatureOf(node), name]));
  const columnOf = (node: Expression): Expression | undefined => {
    const name = names.get(signatureOf(node));
    if (name !== undefined) return column(name);
    const json = node.kind === 'property' ? columnOf(asKept(node)) : undefined;
    return json && property(json, []);
  };
  return (node) => {
    const missing: Expression[] = [];
    const result = rewrite(node, (part) => {
      const found = part.kind === 'value' ? part : columnOf(part);
      if (!found && (part.kind === 'column' || part.kind === 'running')) missing.push(part);
      return found;
    });
    return missing.length === 0 ? result : undefined;
  };
}

/** Undefined unless every one can be rewritten. */
export function rewriteAll(columns: Columns, change: Rewrite): Columns | undefined {
  const entries = Object.entries(columns).map(([name, node]) => [name, change(node)] as const);
  return entries.every(([, node]) => node) ? (Object.fromEntries(entries) as Columns) : undefined;
}
