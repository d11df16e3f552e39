import type { DecisionType, Json } from '#evaluator';
import type { Kind } from '../functions.js';

export interface Type {
  kind: Kind;
  /** Seen in data rather than declared, so going against it is only a warning. */
  isObserved?: boolean;
  /** The types of a list's items or an object's fields, each once, where they are known. */
  items?: readonly Type[];
  /** How many values it is built of, if more than one. */
  size?: number;
}

export const unknown: Type = { kind: 'any' };

const nouns: Record<Kind, string> = {
  boolean: 'true or false',
  number: 'a number',
  text: 'text',
  list: 'a list',
  object: 'an object',
  version: 'a version',
  null: 'null',
  any: 'any value',
};

export function nounOf(...kinds: readonly Kind[]): string {
  return kinds.map((kind) => nouns[kind]).join(' or ');
}

export function isKnown({ kind }: Type): boolean {
  return kind !== 'any' && kind !== 'null';
}

function distinct(types: readonly Type[]): Type[] {
  return [...new Map(types.map((type) => [`${type.kind}${holdsVersion(type)}`, type])).values()];
}

export function holdsVersion(type: Type): boolean {
  return type.kind === 'version' || (type.items?.some(holdsVersion) ?? false);
}

export function collectionOf(kind: 'list' | 'object', items: readonly Type[]): Type {
  // Only one level is kept, so that lets built of lets stay cheap to check.
  const shallow = items.map((item): Type =>
    item.items ? { kind: item.kind, items: holdsVersion(item) ? [{ kind: 'version' }] : [unknown] } : item,
  );
  return { kind, items: distinct(shallow), size: items.reduce((sum, { size = 1 }) => sum + size, 1) };
}

export function typeOfValue(value: Json): Type {
  if (value === null) return { kind: 'null' };
  if (typeof value !== 'object') return { kind: typeof value === 'string' ? 'text' : (typeof value as Kind) };
  return collectionOf(Array.isArray(value) ? 'list' : 'object', Object.values(value).map(typeOfValue));
}

/** The type of a value that is one of these. */
export function oneOf(types: readonly Type[]): Type {
  const present = types.filter(({ kind }) => kind !== 'null');
  const kind = present.every((type) => type.kind === present[0]!.kind) ? (present[0]?.kind ?? 'any') : 'any';
  const size = types.reduce((most, type) => Math.max(most, type.size ?? 1), 1);
  const items =
    kind !== 'version' && types.some(holdsVersion) ? [{ kind: 'version' } as const, unknown] : undefined;
  return { kind, size, isObserved: types.some(({ isObserved }) => isObserved), ...(items && { items }) };
}

export function typeOfDecision(type: DecisionType): Type {
  return type === 'json' ? unknown : { kind: type };
}

export function decisionTypeOf({ kind }: Type): DecisionType {
  return kind === 'boolean' || kind === 'number' || kind === 'text' ? kind : 'json';
}
