import type { Model, StoredColumn } from '../../dataset/model.js';
import type { Expression } from '../../query/expression.js';
import type { Relation } from '../../query/relation.js';

/** A plan's rows as a dataset that has no name. */
export function modelOver(source: Relation, columns: Iterable<[string, StoredColumn]>, rowId: Expression): Model {
  return {
    key: '',
    store: { id: '', source, scope: [], columns: new Map(columns), rowId },
    lineage: [],
    filters: [],
    rowFilters: [],
    masked: [],
    time: null,
    units: {},
    dimensions: [],
    measures: [],
    joins: [],
  };
}
