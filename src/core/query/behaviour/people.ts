import { linksOf } from '../experiment/identity.js';
import { call, column, type Expression, lacks, value } from '../expression.js';
import type { Identity } from '../model.js';
import type { Slice, TimesNeed } from '../need.js';
import { columnsNamed, type Relation, select, shared } from '../relation.js';
import { needing } from '../supply.js';
import { timesOf } from './times.js';

/** A store whose rows may tell that an anonymous id is a user's. */
export interface Linked extends Pick<Slice, 'store' | 'time' | 'timeZone'> {
  readonly identity: Pick<Identity, 'user' | 'anonymous'>;
}

/** A row's own user wins over its anonymous id. */
export function personOf(user: Expression, anonymous: Expression): Expression {
  return call('coalesce', user, call('otherKey', anonymous));
}

/** One row if any has an anonymous id and no user. Without such rows there is nothing to link. */
export function anyAnonymous({ store }: Linked, user: Expression, anonymous: Expression): Relation {
  const where = [...store.scope, lacks(user), call('has', anonymous)];
  return select({ from: store.source, where, columns: { c0: value(true) }, limit: 1 });
}

function firstUsers(pairs: Relation, time: Expression): Relation {
  return linksOf({ source: pairs, scope: [], time, user: column('user'), anonymous: column('unit') });
}

/** Each `anonymous` id that has a `user`, whatever a query's period and conditions. */
export function allLinks({ identity, ...origin }: Linked): Relation {
  const need: TimesNeed = {
    kind: 'times',
    ...origin,
    period: { from: null, until: null },
    where: [],
    keys: { user: identity.user },
    unit: identity.anonymous,
    onlyFirst: true,
  };
  return shared('links', firstUsers(needing(need, timesOf(need)), column('first')));
}

/** Each `anonymous` id that is this user's. */
export function linksTo({ store, time, identity }: Linked, user: Expression): Relation {
  const pairs = (where: Expression[]): Relation =>
    select({
      from: store.source,
      where: [...store.scope, ...where],
      columns: { user: identity.user, unit: identity.anonymous, time },
    });
  const on = call('equals', column('unit', 'pair'), column('unit', 'seen'));
  const contested = select({
    from: pairs([]),
    as: 'pair',
    join: { type: 'semi', relation: pairs([call('equals', identity.user, user)]), as: 'seen', on },
    columns: columnsNamed(['user', 'unit', 'time']),
  });
  return select({
    from: firstUsers(contested, column('time')),
    where: [call('equals', column('user'), user)],
    columns: columnsNamed(['anonymous']),
  });
}

/** Gives the rows of an anonymous `unit` to its user. */
export function relinked(rows: Relation, kept: readonly string[], links: Relation): Relation {
  const on = call('equals', column('unit', 'row'), call('otherKey', column('anonymous', 'link')));
  return select({
    from: rows,
    as: 'row',
    join: { type: 'left', relation: links, as: 'link', on },
    columns: {
      ...columnsNamed(kept, 'row'),
      unit: call('coalesce', column('user', 'link'), column('unit', 'row')),
    },
  });
}
