import type { Expression } from '#evaluator';
import { literal, type Outcomes, type Source } from './outcomes.js';

/** Values that are built from other decisions' can multiply at each step. Parts past this many are `unknown`. */
const MOST_PARTS = 2_000;

/** What a calculation gives, unless it is unknown. */
const calculated: Record<string, readonly Expression['op'][]> = {
  number: [
    '+',
    '-',
    '*',
    '/',
    '%',
    'negate',
    'length',
    'number',
    'min',
    'max',
    'floor',
    'round',
    'days',
    'time',
    'now',
  ],
  boolean: [
    'and',
    'or',
    'not',
    '==',
    '!=',
    '<',
    '<=',
    '>',
    '>=',
    'in',
    'has',
    'contains',
    'starts_with',
    'ends_with',
    'matches',
    'any',
    'all',
    'rollout',
    'segment',
    'enrolled',
  ],
  string: ['lower'],
};

/** A string literal in which no character can end the line or hide what follows. */
export function quoted(text: string): string {
  return JSON.stringify(text).replace(
    /[\p{C}\p{Zl}\p{Zp}]/gu,
    (character) => `\\u{${character.codePointAt(0)!.toString(16)}}`,
  );
}

type Field = readonly [name: string, source: Source];

function itemsOf({ node, lets }: Source): Source[] | undefined {
  if (node.op === 'list') return node.items.map((node) => ({ node, lets }));
  return node.op === 'value' && Array.isArray(node.value) ? node.value.map(literal) : undefined;
}

function fieldsOf({ node, lets }: Source): Field[] | undefined {
  if (node.op === 'object') return node.fields.map(({ name, value }) => [name, { node: value, lets }]);
  if (node.op !== 'value' || typeof node.value !== 'object' || !node.value) return undefined;
  return Object.entries(node.value).map(([name, value]) => [name, literal(value)]);
}

function scalarsOf({ node }: Source): string[] {
  if (node.op === 'value') return [node.value === null ? 'null' : typeof node.value];
  const type = Object.keys(calculated).find((name) => calculated[name]!.includes(node.op));
  return type ? [type, 'null'] : ['unknown'];
}

/** Writes one TypeScript type that holds all of a decision's values. */
export class TypeWriter {
  private parts = 0;

  constructor(private readonly outcomes: Outcomes) {}

  write(sources: readonly Source[]): string {
    if (sources.length === 0 || ++this.parts > MOST_PARTS) return 'unknown';
    const types = new Set<string>();
    const lists: Source[][] = [];
    const objects: Field[][] = [];
    for (const outcome of this.outcomes.of(sources)) {
      const items = itemsOf(outcome);
      const fields = items ? undefined : fieldsOf(outcome);
      if (items) lists.push(items);
      else if (fields) objects.push(fields);
      else for (const type of scalarsOf(outcome)) types.add(type);
    }
    if (types.has('unknown')) return 'unknown';
    if (lists.length > 0) types.add(`Array<${this.write(lists.flat())}>`);
    if (objects.length > 0) types.add(this.object(objects));
    return [...types].sort((a, b) => Number(a === 'null') - Number(b === 'null')).join(' | ');
  }

  /** A field that some of the objects lack is optional. */
  private object(objects: readonly Field[][]): string {
    const fields = new Map<string, Source[]>();
    for (const [name, source] of objects.flat()) {
      if (!fields.has(name)) fields.set(name, []);
      fields.get(name)!.push(source);
    }
    const members = [...fields].map(
      ([name, sources]) =>
        `${quoted(name)}${sources.length < objects.length ? '?' : ''}: ${this.write(sources)}`,
    );
    return members.length > 0 ? `{ ${members.join('; ')} }` : 'Record<string, unknown>';
  }
}
