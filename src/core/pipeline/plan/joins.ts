import { call, column, type Expression, value } from '../../query/expression.js';
import { type Columns, columnsNamed, type Relation, select } from '../../query/relation.js';
import { operandsOf, rewrite } from '../../query/rewrite.js';
import { Refusal } from '../../refusal.js';
import { limitsOf } from './access.js';
import { asStored, type Planning, type Source } from './source.js';

const DEEPEST = 8;

/** Reads `keys` of a source's own rows that meet `where`. */
export interface Reader {
  readonly read: (keys: Columns, where: readonly Expression[]) => Relation;
  /** The further columns that it gives. */
  readonly extra: readonly string[];
}

export interface Joined {
  readonly from: Relation;
  readonly where: readonly Expression[];
  /** The outputs, over the columns of `from`. */
  readonly columns: Columns;
}

/** These are null for null, so they give the same before a left join as after it, and for fewer rows. */
const keepNull = new Set(
  'jsonText jsonNumber jsonBoolean jsonValue toNumber finite equals less atLeast integerText'.split(' '),
);

function keepsNull(node: Expression): boolean {
  if (node.kind === 'choice' || (node.kind === 'call' && !keepNull.has(node.name))) return false;
  return operandsOf(node).every(keepsNull);
}

export function storedReader({ model: { store } }: Source, narrowing: readonly Expression[] = []): Reader {
  return {
    read: (keys, where) =>
      select({
        from: store.source,
        where: [...store.scope, ...narrowing.map(asStored), ...where],
        columns: Object.keys(keys).length > 0 ? keys : { present: value(true) },
      }),
    extra: [],
  };
}

/** Joins to the root's rows just those sources that the outputs, the conditions and the viewer's filters read. */
export function joinedRows(
  planning: Planning,
  root: Source,
  { outputs, where }: { outputs: Columns; where: readonly Expression[] },
  reader = storedReader(root),
  askers: readonly Source[] = [],
  guarded: readonly string[] = [],
): Joined {
  if (askers.length > DEEPEST)
    throw new Refusal(
      'invalid',
      'loop',
      `The filters of ${root.model.key} and the datasets that it joins depend on each other.`,
    );
  const keys = new Map<Source, Map<string, [string, Expression]>>();
  let keyCount = 0;
  const keyOf = (source: Source, node: Expression): string => {
    const own = keys.get(source) ?? new Map<string, [string, Expression]>();
    const id = JSON.stringify(node);
    if (!own.has(id)) keys.set(source, own.set(id, [`k${keyCount++}`, node]));
    return own.get(id)![0];
  };
  const keysOf = (source: Source): Columns => Object.fromEntries(keys.get(source)?.values() ?? []);
  const lowered = (whole: Expression): Expression =>
    rewrite(whole, (part) => {
      const [source, other] = planning.sourcesOf(part);
      return source && !other && (source === root || keepsNull(part))
        ? column(keyOf(source, part), 'source')
        : undefined;
    });

  const { conditions, guards } = limitsOf(planning, root, guarded);
  const all = [...conditions, ...where];
  const later = all.filter((condition) => !planning.readsOnly(root, condition));
  const reach = planning.reachOf([
    ...Object.values(outputs),
    ...later,
    ...guards.map(({ joined }) => joined!.near),
  ]);
  const sources = [...reach]
    .filter(({ id }) => Number(id) > Number(root.id))
    .sort((a, b) => Number(a.id) - Number(b.id));
  const result = { where: later.map(lowered), columns: mapColumns(outputs, lowered) };
  const steps = [
    ...sources.map((source) => ({ source, type: 'left' as const })),
    ...guards.map((source) => ({ source, type: 'semi' as const })),
  ].map((step) => ({ ...step, near: lowered(step.source.joined!.near) }));

  const own = all.filter((condition) => !later.includes(condition));
  let from = reader.read(mapColumns(keysOf(root), asStored), own.map(asStored));
  const names = [...Object.keys(keysOf(root)), ...reader.extra];
  for (const { source, type, near } of steps) {
    const added = type === 'left' ? keysOf(source) : {};
    const wanted = { outputs: { ...added, far: source.joined!.far }, where: [] };
    const passed = type === 'semi' ? [...guarded, root.model.key] : [];
    const relation = select(
      joinedRows(planning, source, wanted, storedReader(source), [...askers, root], passed),
    );
    from = select({
      from,
      join: { type, relation, as: 'other', on: call('equals', near, column('far', 'other')) },
      columns: { ...columnsNamed(names, 'source'), ...columnsNamed(Object.keys(added), 'other') },
    });
    names.push(...Object.keys(added));
  }
  return { from, ...result };
}

export function mapColumns(columns: Columns, change: (node: Expression) => Expression): Columns {
  return Object.fromEntries(Object.entries(columns).map(([name, node]) => [name, change(node)]));
}
