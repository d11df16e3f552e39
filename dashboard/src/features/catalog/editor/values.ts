import type { Definition } from '../definitions';

type Named = Record<'key' | 'formula' | 'description', string>;

export interface Values extends Record<
  'key' | 'from' | 'description' | 'filter' | 'time' | 'rowFilter',
  string
> {
  dimensions: Named[];
  measures: Named[];
  joins: Record<'dataset' | 'as' | 'field' | 'matches', string>[];
  units: Record<'unit' | 'field', string>[];
  masked: string[];
}

export function valuesOf(definition: Partial<Definition>): Values {
  const {
    key = '',
    from = '',
    description = '',
    filter = '',
    time = '',
    rowFilter = '',
    masked = [],
  } = definition;
  const named = (fields: Definition['measures'] = []): Named[] =>
    fields.map((field) => ({ description: '', ...field }));
  return {
    ...{ key, from, description, filter, time, rowFilter, masked },
    dimensions: named(definition.dimensions),
    measures: named(definition.measures),
    joins: (definition.joins ?? []).map((join) => ({ as: '', ...join })),
    units: Object.entries(definition.units ?? {}).map(([unit, field]) => ({ unit, field })),
  };
}

const orAbsent = (text: string): string | undefined => text.trim() || undefined;

export function definitionOf(values: Values): Definition {
  const named = (fields: Named[]): Definition['measures'] =>
    fields.map(({ key, formula, description }) => ({
      key: key.trim(),
      formula,
      description: orAbsent(description),
    }));
  return {
    key: values.key.trim(),
    description: orAbsent(values.description),
    from: orAbsent(values.from),
    filter: orAbsent(values.filter),
    time: orAbsent(values.time),
    units:
      values.units.length > 0
        ? Object.fromEntries(values.units.map(({ unit, field }) => [unit.trim(), field]))
        : undefined,
    dimensions: named(values.dimensions),
    measures: named(values.measures),
    joins: values.joins.map((join) => ({ ...join, as: orAbsent(join.as) })),
    rowFilter: orAbsent(values.rowFilter),
    masked: values.masked,
  };
}
