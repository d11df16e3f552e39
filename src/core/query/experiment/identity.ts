import { call, column, type Expression } from '../expression.js';
import type { Dataset, Identity } from '../model.js';
import { columnsNamed, type Relation, select, union } from '../relation.js';
import type { Study } from './study.js';

/** Each `anonymous` id that has appeared beside a user's, with the first such `user` and when that was: `at`. */
export function linksOf({ source, scope, time, user, anonymous }: Omit<Identity, 'position'>): Relation {
  const pairs = select({
    from: source,
    where: [...scope, call('has', user), call('has', anonymous)],
    groups: { anonymous, user },
    columns: { at: call('min', time) },
  });
  return select({
    from: pairs,
    groups: columnsNamed(['anonymous']),
    columns: { user: call('earliest', column('user'), column('at')), at: call('min', column('at')) },
  });
}

/** Undefined where the unit is not a person, and so has one id only. */
export function identityOf({ run, events }: Study): Identity | undefined {
  const isPerson = run.unit === 'userId' || run.unit === 'anonymousId';
  return isPerson && events.identity ? { ...events, ...events.identity } : undefined;
}

/**
 * The other ids under which a unit's events arrive: a `key` and its `unit`. A user has those of the devices that they
 * signed in on first. Of a user's anonymous ids, the one that was exposed first has the user's.
 */
export function aliasesOf({ run }: Study, enrolment: Relation, links: Relation): Relation {
  const [own, other] = run.unit === 'userId' ? ['user', 'anonymous'] : ['anonymous', 'user'];
  const linked = {
    from: links,
    as: 'link',
    join: {
      type: 'inner',
      relation: enrolment,
      as: 'enrolled',
      on: call('equals', column(own, 'link'), column('unit', 'enrolled')),
    },
  } as const;
  const key = call('otherKey', column(other, 'link'));
  const unit = column('unit', 'enrolled');
  return own === 'user'
    ? select({ ...linked, columns: { key, unit } })
    : select({
        ...linked,
        groups: { key },
        columns: { unit: call('earliest', unit, column('exposed', 'enrolled')) },
      });
}

/** Who an event belongs to. */
export interface Owners {
  /** Each `key` that leads to a `unit`, with that unit's first exposure as `start`. */
  readonly relation: Relation;
  /** An event's key. Its own user id wins over its anonymous id. */
  readonly key: Expression;
}

type Keyed = Pick<Study, 'run'> & { readonly events: Pick<Dataset, 'unitKey'> };

/** As the `key` of `Owners`. */
export function ownerKeyOf({ run, events }: Keyed, aliases: Relation | null): Expression {
  if (!aliases) return events.unitKey(run.unit);
  const keys = ['userId', 'anonymousId'].map((kind) =>
    kind === run.unit ? events.unitKey(kind) : call('otherKey', events.unitKey(kind)),
  );
  return call('coalesce', ...keys);
}

export function ownersOf(study: Keyed, enrolment: Relation, aliases: Relation | null): Owners {
  const key = ownerKeyOf(study, aliases);
  const columns = {
    unit: column('unit', 'enrolled'),
    start: column('exposed', 'enrolled'),
  };
  const own = select({ from: enrolment, as: 'enrolled', columns: { key: columns.unit, ...columns } });
  if (!aliases) return { relation: own, key };

  const others = select({
    from: aliases,
    as: 'alias',
    join: {
      type: 'inner',
      relation: enrolment,
      as: 'enrolled',
      on: call('equals', column('unit', 'alias'), columns.unit),
    },
    columns: { key: column('key', 'alias'), ...columns },
  });
  return { relation: union(own, others), key };
}
