import { childrenOf, type Expression, pathText } from '@liftgate/sdk/evaluator';
import { parseRules } from '../../rules/language';
import type { Comparison } from './model';
import { operatorNames, operators } from './operators';
import { writeTest } from './write';

const MOST_DEPTH = 3;
const MOST_VALUES = 200;

function leavesOf(node: Expression, depth = 0): Expression[] {
  const children = depth < MOST_DEPTH ? childrenOf(node) : [];
  return children.length > 0 ? children.flatMap((child) => leavesOf(child, depth + 1)) : [node];
}

function attributeIn(node: Expression): string[] {
  return 'path' in node ? [pathText(node.op, node.path)] : node.op === 'local' ? [node.name] : [];
}

function operandIn(node: Expression): unknown[] {
  return 'value' in node
    ? [node.value]
    : 'key' in node
      ? [node.key]
      : 'percent' in node
        ? [node.percent]
        : [];
}

/** The row that, written back, is the very same condition. `lets` are the names that it may use. */
export function readComparison(text: string, lets: readonly string[]): Comparison | undefined {
  const head = lets
    .filter((name) => text.includes(name))
    .map((name) => `let ${name} = 0\n`)
    .join('');
  const parse = (condition: string): Expression | undefined =>
    parseRules(`${head}if ${condition} then 1 else 0`).rules?.branches[0]?.when;
  const written = parse(text);
  if (!written) return undefined;

  const leaves = leavesOf(written);
  const [attribute = ''] = leaves.flatMap(attributeIn);
  const [operand] = leaves.flatMap(operandIn);
  const items = operand === undefined ? [] : [operand].flat();
  if (items.length > MOST_VALUES || items.some((item) => typeof item === 'string' && /[\r\n]/.test(item)))
    return undefined;
  const type = items.length === 0 ? undefined : typeof items[0] === 'number' ? 'number' : 'text';
  const meaning = JSON.stringify(written);
  return operatorNames
    .filter(
      (name) =>
        (operators[name].operand === 'list') === Array.isArray(operand) &&
        !operators[name].types === !attribute,
    )
    .map((operator): Comparison => ({ attribute, operator, values: items.map(String), type }))
    .find((row) => JSON.stringify(parse(writeTest(row))) === meaning);
}
