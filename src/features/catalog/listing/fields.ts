import { type Path, pathText } from '#evaluator';
import { aliasOf } from '../../../core/dataset/derive.js';
import type { FieldType, Model } from '../../../core/dataset/model.js';
import type { FieldView } from './listing.schemas.js';
import type { Observed } from './observed-fields.js';

export type Field = Omit<FieldView, 'path' | 'usedBy'> & { path: Path };

const MOST_HOPS = 3;
const MOST_FIELDS = 5000;

/** Its named formulas, which hide a column of the same name, then what its rows hold. */
export function ownFields(model: Model, observed: Observed, typeOf: (name: string) => FieldType): Field[] {
  const named = (role: Field['role'], fields: Model['measures']): Field[] =>
    fields.map(({ key, formula, description = '' }) => ({
      path: [key],
      type: typeOf(key),
      role,
      description,
      formula,
    }));
  const fields: Field[] = [
    ...named('dimension', model.dimensions),
    ...named('measure', model.measures),
    ...[...model.store.columns].map(([name, { type, description = '' }]): Field => ({
      path: [name],
      type,
      role: 'dimension',
      description,
    })),
    ...observed.map(([path, type]): Field => ({ path, type, role: 'dimension', description: '' })),
  ];
  const seen = new Set<string>();
  return fields.filter(({ path }) => seen.size < seen.add(pathText('context', path)).size);
}

/** With those of the joined datasets, nearest first. A way that leads back to a dataset on it is not followed. */
export function allFields(
  models: ReadonlyMap<string, Model>,
  own: ReadonlyMap<string, Field[]>,
  key: string,
): Field[] {
  const fields: Field[] = [];
  const ways = [{ prefix: [] as string[], through: [key] }];
  for (const { prefix, through } of ways) {
    const last = through.at(-1)!;
    const joined = prefix.length > 0 ? last : undefined;
    for (const field of own.get(last) ?? [])
      fields.push({ ...field, path: [...prefix, ...field.path], joined });
    if (fields.length >= MOST_FIELDS) break;
    for (const join of prefix.length < MOST_HOPS ? (models.get(last)?.joins ?? []) : []) {
      if (prefix.length === 0 || !through.includes(join.dataset))
        ways.push({ prefix: [...prefix, aliasOf(join)], through: [...through, join.dataset] });
    }
  }
  return fields;
}
