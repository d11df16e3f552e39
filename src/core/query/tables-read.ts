import type { Relation } from './relation.js';

function inputsOf(node: Relation): readonly Relation[] {
  switch (node.kind) {
    case 'select':
      return node.join ? [node.from, node.join.relation] : [node.from];
    case 'union':
      return node.parts;
    case 'shared':
      return [node.relation];
    case 'need':
      return [node.raw];
    case 'table':
    case 'single':
      return [];
  }
}

/** The names of the tables that a plan reads. */
export function tablesRead(plan: Relation): string[] {
  const nodes = new Set([plan]);
  for (const node of nodes) for (const input of inputsOf(node)) nodes.add(input);
  return [...new Set([...nodes].flatMap((node) => (node.kind === 'table' ? node.name : [])))];
}
