import { type Branch, type Expression, type Json, type Rules, isName, pathText, stepText } from '#evaluator';

/** From the loosest to the tightest. */
const [IF, OR, AND, NOT, COMPARISON, SUM, PRODUCT, SIGN, OPERAND] = [0, 1, 2, 3, 4, 5, 6, 7, 8];

const infixes: Partial<Record<Expression['op'], number>> = {
  or: OR,
  and: AND,
  '==': COMPARISON,
  '!=': COMPARISON,
  '<': COMPARISON,
  '<=': COMPARISON,
  '>': COMPARISON,
  '>=': COMPARISON,
  in: COMPARISON,
  '+': SUM,
  '-': SUM,
  '*': PRODUCT,
  '/': PRODUCT,
  '%': PRODUCT,
};

function object(fields: readonly (readonly [string, string])[]): string {
  const printed = fields.map(([name, value]) => `${isName(name) ? name : JSON.stringify(name)}: ${value}`);
  return printed.length > 0 ? `{ ${printed.join(', ')} }` : '{}';
}

function literal(value: Json): string {
  if (Array.isArray(value)) return `[${value.map(literal).join(', ')}]`;
  if (typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER) return value.toExponential();
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  return object(Object.entries(value).map(([name, field]) => [name, literal(field)]));
}

function chain(
  branches: readonly Branch[],
  otherwise: Expression,
  locals: readonly string[],
  gap: string,
): string {
  const parts = branches.map(
    ({ when, then }) => `if ${print(when, OR, locals)} then ${print(then, OR, locals)}`,
  );
  return [...parts, print(otherwise, OR, locals)].join(`${gap}else `);
}

function spell(node: Expression, locals: readonly string[]): [text: string, tightness: number] {
  const inner = (child: Expression, least = IF): string => print(child, least, locals);
  const call = (...args: string[]): [string, number] => [`${node.op}(${args.join(', ')})`, OPERAND];
  switch (node.op) {
    case 'value':
      return [literal(node.value), typeof node.value === 'number' && node.value < 0 ? SIGN : OPERAND];
    case 'context':
    case 'profile': {
      const isHidden = node.op === 'context' && locals.includes(node.path[0] as string);
      return [
        isHidden ? `context${node.path.map(stepText).join('')}` : pathText(node.op, node.path),
        OPERAND,
      ];
    }
    case 'local':
      return [node.name, OPERAND];
    case 'get': {
      const { of, step } = node;
      const holder = 'path' in of && step.op === 'value' ? `(${inner(of)})` : inner(of, OPERAND);
      return [
        holder +
          (step.op === 'value' && typeof step.value === 'string' ? stepText(step.value) : `[${inner(step)}]`),
        OPERAND,
      ];
    }
    case 'list':
      return [`[${node.items.map((item) => inner(item)).join(', ')}]`, OPERAND];
    case 'object':
      return [object(node.fields.map(({ name, value }) => [name, inner(value)])), OPERAND];
    case 'if':
      return [chain(node.branches, node.otherwise, locals, ' '), IF];
    case 'any':
    case 'all':
      return call(inner(node.list), `${node.name} => ${print(node.test, IF, [...locals, node.name])}`);
    case 'time':
      return call(inner(node.of));
    case 'matches':
      return call(
        inner(node.text),
        JSON.stringify(node.pattern).replace(/\\./g, (escape) => (escape === '\\b' ? '\\u0008' : escape)),
      );
    case 'rollout':
      return call(String(node.percent));
    case 'segment':
    case 'decision':
    case 'enrolled':
    case 'experiment':
      return call(JSON.stringify(node.key));
    case 'negate':
      return [`-${inner(node.args[0]!, node.args[0]!.op === 'value' ? Infinity : OPERAND)}`, SIGN];
    case 'not': {
      const operand = node.args[0]!;
      return operand.op === 'in'
        ? [operand.args.map((side) => inner(side, SUM)).join(' not in '), COMPARISON]
        : [`not ${inner(operand, SUM)}`, NOT];
    }
    default: {
      const own = infixes[node.op];
      if (own === undefined) return call(...node.args.map((argument) => inner(argument)));
      const sides = node.args.map((side, at) => inner(side, at === 0 && own >= SUM ? own : own + 1));
      return [sides.join(` ${node.op} `), own];
    }
  }
}

function print(node: Expression, least: number, locals: readonly string[]): string {
  const [text, tightness] = spell(node, locals);
  return tightness < least ? `(${text})` : text;
}

export function printExpression(expression: Expression): string {
  return print(expression, IF, []);
}

/** Text has only the hit policy `first`. */
export function printRules({ lets, branches, otherwise }: Rules): string {
  const names = lets.map(({ name }) => name);
  const head = lets.map(({ name, value }, at) => `let ${name} = ${print(value, IF, names.slice(0, at))}\n`);
  return `${head.join('')}${lets.length > 0 ? '\n' : ''}${chain(branches, otherwise, names, '\n')}\n`;
}
