import type { Expression } from './expression.js';

function withOperands(node: Expression, change: (operand: Expression) => Expression): Expression {
  switch (node.kind) {
    case 'column':
    case 'value':
      return node;
    case 'call':
      return { ...node, operands: node.operands.map(change) };
    case 'choice':
      return {
        ...node,
        branches: node.branches.map(([condition, result]) => [change(condition), change(result)]),
        otherwise: change(node.otherwise),
      };
    case 'property':
    case 'element':
    case 'properties':
    case 'elements':
      return { ...node, document: change(node.document) };
    case 'running':
      return {
        ...node,
        sum: change(node.sum),
        partition: node.partition.map(change),
        order: change(node.order),
      };
  }
}

/** Replaces parts from the outside in. A part for which `replace` gives nothing is kept, and looked into. */
export function rewrite(root: Expression, replace: (part: Expression) => Expression | undefined): Expression {
  const visit = (part: Expression): Expression => replace(part) ?? withOperands(part, visit);
  return visit(root);
}

export function operandsOf(node: Expression): Expression[] {
  const operands: Expression[] = [];
  withOperands(node, (operand) => (operands.push(operand), operand));
  return operands;
}
