import { childrenOf, type Expression, pathText, type Rules } from '#evaluator';
import { compileExpression, functions, type Scope } from '../language/index.js';
import { isWithin } from '../log/inputs.js';
import { attributeTypeOf } from '../rulebook/observed-types.js';

/** Each is unknown unless its argument has the type. */
const probes: Partial<Record<string, (input: Expression) => Expression>> = {
  number: (input) => ({ op: 'negate', args: [input] }),
  boolean: (input) => ({ op: 'not', args: [input] }),
  text: (input) => ({ op: 'starts_with', args: [input, { op: 'value', value: '' }] }),
  list: (input) => ({ op: 'any', list: input, name: 'item', test: { op: 'value', value: true } }),
};

/** The types that `node` can use as its child at this place. Undefined for any. */
function typesTaken(node: Expression, at: number): readonly string[] | undefined {
  const { op } = node;
  if (op === 'if') return at % 2 === 0 && at < 2 * node.branches.length ? ['boolean'] : undefined;
  if (op === 'and' || op === 'or' || op === 'not') return ['boolean'];
  if (op === 'in' && at === 1) return ['list'];
  if (op === '==' || op === '!=' || op === 'in') {
    const other = node.args[1 - at]!;
    return other.op === 'value' ? [other.value].flat().map(attributeTypeOf) : undefined;
  }
  if (/^([-+*/%<>]|negate)/.test(op)) return ['number'];
  const takes = functions[op]?.takes;
  const types = takes?.[at] ?? takes?.at(-1);
  return types?.includes('any') ? undefined : types;
}

/** For each attribute that the rules read, the types as which they use it. */
function typesUsed({ lets, branches, otherwise }: Rules): Map<string, Set<string>> {
  const used = new Map<string, Set<string>>();
  const aliases = new Map<string, Expression>();
  const resolved = (node: Expression): Expression => (node.op === 'local' && aliases.get(node.name)) || node;

  function visit(node: Expression, types: readonly string[] = []): void {
    const input = resolved(node);
    if ('path' in input) {
      const name = pathText(input.op, input.path);
      const known = used.get(name) ?? new Set();
      used.set(
        name,
        types.reduce((all, type) => all.add(type), known),
      );
    } else if ('name' in node && 'list' in node && aliases.has(node.name)) visit(node.list, ['list']);
    else childrenOf(node).forEach((child, at) => visit(child, typesTaken(node, at)));
  }

  for (const { name, value } of lets) {
    visit(value);
    aliases.set(name, resolved(value));
  }
  visit({ op: 'if', branches, otherwise });
  return used;
}

/**
 * A required input must also have its declared type, or else the one type as which the rules use it.
 * The text "500" would otherwise pass as present, and then skip every branch that compares it with a number.
 */
export function compileRequired(
  names: readonly string[],
  rules: Rules,
  scope: Scope,
): { inputs: Expression[]; unread: string[] } {
  const used = names.length > 0 ? typesUsed(rules) : new Map<string, Set<string>>();
  const inputs = names.map((name) => {
    const input = compileExpression(name, { ...scope, attributes: new Map() }).expression!;
    const known = scope.attributes.get(name);
    const types = known?.source === 'declared' ? [known.type] : [...(used.get(name) ?? [])];
    return ('id' in input || types.length !== 1 ? undefined : probes[types[0]!]?.(input)) ?? input;
  });
  const isRead = (name: string): boolean =>
    scope.units.has(name) || [...used.keys()].some((other) => isWithin(other, name));
  return { inputs, unread: names.filter((name) => !isRead(name) && !scope.attributes.has(name)) };
}
