import type { DatasetDefinition } from './definition.js';
import type { Model, Store } from './model.js';

type Join = Model['joins'][number];

export function aliasOf(join: Join): string {
  return join.as ?? join.dataset;
}

/** A dataset that is a store's rows as they are. */
export function plainModel(key: string, store: Store, own: Partial<Model> = {}): Model {
  const none = { dimensions: [], measures: [], joins: [], filters: [], rowFilters: [], masked: [] };
  return { key, store, lineage: [key], time: null, units: {}, ...none, ...own };
}

function extended(parent: Model, own: DatasetDefinition): Model {
  const named = new Set([...own.dimensions, ...own.measures].map(({ key }) => key));
  const aliases = new Set(own.joins.map(aliasOf));
  return {
    key: own.key,
    store: parent.store,
    lineage: own.key === parent.key ? parent.lineage : [own.key, ...parent.lineage],
    dimensions: [...parent.dimensions.filter(({ key }) => !named.has(key)), ...own.dimensions],
    measures: [...parent.measures.filter(({ key }) => !named.has(key)), ...own.measures],
    joins: [...parent.joins.filter((join) => !aliases.has(aliasOf(join))), ...own.joins],
    filters: parent.filters.concat(own.filter ?? []),
    rowFilters: parent.rowFilters.concat(own.rowFilter ?? []),
    masked: [...parent.masked, ...own.masked],
    time: own.time ?? parent.time,
    // Its own come first, and win.
    units: { ...own.units, ...parent.units, ...own.units },
  };
}

/** A definition is left out if it leads to no stored rows: its table is not imported here, or it is made from itself. */
export function deriveModels(
  stored: readonly Model[],
  definitions: readonly DatasetDefinition[],
): Map<string, Model> {
  const models = new Map(stored.map((model) => [model.key, model]));
  const madeFrom = new Map<string | undefined, DatasetDefinition[]>();
  for (const each of definitions) madeFrom.set(each.from, [...(madeFrom.get(each.from) ?? []), each]);
  for (const addition of madeFrom.get(undefined) ?? []) {
    const model = models.get(addition.key);
    if (model) models.set(addition.key, extended(model, addition));
  }
  // A Map's iterator goes on to the entries that are added on the way.
  for (const parent of models.values()) {
    for (const child of madeFrom.get(parent.key) ?? []) {
      if (!models.has(child.key)) models.set(child.key, extended(parent, child));
    }
  }
  return models;
}
