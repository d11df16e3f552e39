import type { Json, Path } from '#evaluator';
import { type Expression as Sql, call, choice, element, value } from '../../query/expression.js';

export const scalars = ['boolean', 'number', 'text'] as const;

export type Scalar = (typeof scalars)[number];

/**
 * One value, read as each type that it may have. In a row at most one of these is not null.
 * A typed column has one view, and a field of a JSON document has all.
 */
export interface Views extends Partial<Record<Scalar | 'list', Sql | undefined>> {
  /** Whether it is there, for a value that may be an object too. */
  has?: Sql;
}

export const NULL = value(null);

export const viewNames = [...scalars, 'list'] as const;

export function firstOf(options: readonly (Sql | undefined)[]): Sql | undefined {
  const given = options.filter((option) => option !== undefined);
  return given.length > 1 ? call('coalesce', ...given) : given[0];
}

export function presenceOf(views: Views): Sql {
  return (
    views.has ??
    call('or', value(false), ...viewNames.flatMap((name) => (views[name] ? [call('has', views[name])] : [])))
  );
}

export function constantViews(constant: Exclude<Json, object>): Views {
  if (typeof constant === 'number') return { number: call('toNumber', value(constant)) };
  return constant === null ? {} : { [typeof constant === 'string' ? 'text' : 'boolean']: value(constant) };
}

export function columnViews(column: Sql, type: Scalar): Views {
  return { [type]: type === 'number' ? call('finite', call('toNumber', column)) : column };
}

export function documentViews(document: Sql, path: Path): Views {
  const at = (length: number): Sql =>
    length === 0 ? document : element(document, path.slice(0, length).map(String));
  // A JSON pointer cannot tell the item 0 from the field "0".
  const guards = path.flatMap((step, length) => {
    const isInList = call('has', call('jsonList', at(length)));
    return typeof step === 'number' ? [isInList] : /^\d+$/.test(step) ? [call('not', isInList)] : [];
  });
  const json = guards.length > 0 ? choice([[call('and', ...guards), at(path.length)]]) : at(path.length);
  return {
    boolean: call('jsonBoolean', json),
    number: call('jsonNumber', json),
    text: call('jsonText', json),
    list: call('jsonList', json),
    has: call('jsonHas', json),
  };
}

/** The views of the first value whose condition holds. */
export function choose(branches: readonly (readonly [Sql, Views])[], otherwise: Views): Views {
  const pick = (view: (views: Views) => Sql | undefined): Sql | undefined =>
    view(otherwise) || branches.some(([, views]) => view(views))
      ? choice(
          branches.map(([when, views]) => [when, view(views) ?? NULL]),
          view(otherwise),
        )
      : undefined;
  return {
    ...Object.fromEntries(viewNames.map((name) => [name, pick((views) => views[name])])),
    has: pick(presenceOf)!,
  };
}
