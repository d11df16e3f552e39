import { type Path, pathText } from '#evaluator';
import { aliasOf } from '../../dataset/derive.js';
import type { Model } from '../../dataset/model.js';
import { nearest } from '../../language/nearest.js';

const MOST_LISTED = 20;

export function fieldNames({ store, dimensions }: Model): string[] {
  return [...new Set([...store.columns.keys(), ...dimensions.map(({ key }) => key)])];
}

/** What to do about a name that is not among the known ones. */
export function advice(name: string, known: readonly string[]): string {
  const slip = nearest(name, known);
  if (slip !== undefined) return `Did you mean ${slip}?`;
  if (known.length === 0) return 'There are none.';
  return `Choose from: ${known.slice(0, MOST_LISTED).join(', ')}${known.length > MOST_LISTED ? ', and more' : ''}.`;
}

export function unknownField(path: Path, model: Model, others: readonly string[] = []): string {
  const name = String(path[0]);
  if (model.measures.some(({ key }) => key === name))
    return `${name} is a measure, which is computed over many rows. Put it after "measure".`;
  const known = [...others, ...fieldNames(model), ...model.joins.map(aliasOf)];
  const asProperty = known.includes('properties') && nearest(name, known) === undefined;
  const hint = asProperty
    ? `For a property, write ${pathText('context', ['properties', ...path])}.`
    : advice(name, known);
  return `${model.key || 'This result'} has no field ${name}. ${hint}`;
}
