import { call, column, type Expression, isIn, lacks, value } from '../expression.js';
import type { Dataset, Identity } from '../model.js';
import type { Question } from '../question.js';
import { columnsNamed, type Relation, select, union } from '../relation.js';
import { activityOf, combined } from './activity.js';
import { enrolmentColumns, enrolmentOf, mergedEnrolment } from './enrolment.js';
import { reachOf } from './facts.js';
import { linksOf, ownersOf } from './identity.js';
import type { Part } from './parts.js';
import { designOf } from './readings.js';
import { isFrom, type Study } from './study.js';
import { byUnit, totalsOf } from './units.js';

/** Arrival positions above `after`, up to and including `through`. */
export interface Arrived {
  readonly after: number;
  readonly through: number;
}

function narrowed<Rows extends Pick<Dataset, 'scope'>>(rows: Rows, ...conditions: Expression[]): Rows {
  return { ...rows, scope: [...rows.scope, ...conditions] };
}

function arrivedOf<Rows extends Pick<Dataset, 'scope' | 'position'>>(
  rows: Rows,
  { after, through }: Arrived,
): Rows {
  const { position } = rows;
  const isNew = after > 0 ? [call('less', value(after), position)] : [];
  return narrowed(rows, ...isNew, call('atLeast', value(through), position));
}

/** The study of those arrivals alone. */
export function studyOf(study: Study, arrived: Arrived): Study {
  return {
    ...study,
    events: arrivedOf(study.events, arrived),
    exposures: arrivedOf(study.exposures, arrived),
  };
}

const linkColumns = ['anonymous', 'user', 'at'];
const sameDevice = call('equals', column('anonymous', 'source'), column('anonymous', 'other'));

/** The links among the arrivals that are new, or come before the one that is `known`. */
export function newLinksOf(identity: Identity, arrived: Arrived, known?: Relation): Relation {
  const links = linksOf(arrivedOf(identity, arrived));
  if (!known) return links;
  const [mine, theirs] = [(name: string) => column(name, 'source'), (name: string) => column(name, 'other')];
  const isTie = call(
    'and',
    call('equals', mine('at'), theirs('at')),
    call('less', mine('user'), theirs('user')),
  );
  return select({
    from: links,
    join: { type: 'left', relation: known, as: 'other', on: sameDevice },
    where: [call('or', lacks(theirs('at')), call('less', mine('at'), theirs('at')), isTie)],
    columns: columnsNamed(linkColumns, 'source'),
  });
}

export function withLinks(known: Relation, fresh: Relation): Relation {
  const join = { type: 'anti', relation: fresh, as: 'other', on: sameDevice } as const;
  return union(select({ from: known, join, columns: columnsNamed(linkColumns, 'source') }), fresh);
}

/** The enrolment of the units that the new exposures add or change. A mere repeat changes nothing. */
export function movedOf(news: Study, totals: Relation): Relation {
  const merged = mergedEnrolment('source', 'other');
  const isSame = enrolmentColumns.map((name) => call('same', merged[name]!, column(name, 'other')));
  return select({
    from: enrolmentOf(news),
    join: byUnit('left', totals),
    where: [call('not', call('and', ...isSame))],
    columns: merged,
  });
}

function enrolmentIn(totals: Relation, type: 'semi' | 'anti', units: Relation): Relation {
  return select({
    from: totals,
    join: byUnit(type, units),
    columns: columnsNamed(enrolmentColumns, 'source'),
  });
}

export function enrolmentAfter(totals: Relation, moved: Relation): Relation {
  return union(enrolmentIn(totals, 'anti', moved), moved);
}

/** The units that have gained or lost an alias. */
export function relinkedOf(before: Relation | null, after: Relation): Relation {
  const missing = (from: Relation, relation: Relation): Relation => {
    const same = ['key', 'unit'].map((name) => call('equals', column(name, 'source'), column(name, 'other')));
    const join = { type: 'anti', relation, as: 'other', on: call('and', ...same) } as const;
    return select({ from, join, columns: columnsNamed(['unit'], 'source') });
  };
  return before
    ? union(missing(before, after), missing(after, before))
    : select({ from: after, columns: columnsNamed(['unit']) });
}

/** The units with a new event that may repeat an id, which no total can tell. Undefined if no metric drops repeats. */
export function repeatersOf(news: Study, totals: Relation, aliases: Relation | null): Relation | undefined {
  const names = designOf(news).parts.flatMap(({ stream }) => (stream.oncePer ? stream.event : []));
  if (names.length === 0) return undefined;
  const { events } = news;
  const owners = ownersOf(news, totals, aliases);
  return select({
    from: events.source,
    join: {
      type: 'inner',
      relation: owners.relation,
      as: 'owner',
      on: call('equals', owners.key, column('key', 'owner')),
    },
    where: [...events.scope, isIn(events.nameAmong(names), names)],
    columns: columnsNamed(['unit'], 'owner'),
  });
}

/** The enrolment of all the units whose totals must be computed again: the moved ones and these `others`. */
export function staleOf(totals: Relation, moved: Relation, others: readonly Relation[]): Relation {
  return union(enrolmentIn(enrolmentIn(totals, 'anti', moved), 'semi', union(...others)), moved);
}

/** The first exposure of any of these units, of which there must be some. */
export function firstAmong(enrolment: Relation): Question<Date> {
  return {
    plan: select({ from: enrolment, columns: { first: call('min', column('exposed')) } }),
    read: ([row]) => row!.first as Date,
  };
}

/** A stream that drops repeats is never folded in, since a new event of it makes its unit stale. */
const folds = ({ stream }: Part): boolean => stream.oncePer === undefined;

/** What the new events add to each unit's totals. They are few, so one scan does. Undefined if no part folds. */
export function additionsOf(news: Study, totals: Relation, aliases: Relation | null): Relation | undefined {
  const parts = designOf(news).parts.filter(folds);
  return parts.length > 0 ? activityOf(news, ownersOf(news, totals, aliases), parts) : undefined;
}

export interface Changes {
  readonly additions: Relation | undefined;
  /** With the first exposure among them. */
  readonly stale: { readonly units: Relation; readonly exposed: Date } | undefined;
}

/** Folds the additions in, and computes the stale units again from `all` their events. */
export function totalsAfter(
  all: Study,
  totals: Relation,
  aliases: Relation | null,
  { additions, stale }: Changes,
): Relation {
  const { parts } = designOf(all);
  const names = [...enrolmentColumns, ...parts.map(({ name }) => name)];
  const without = (rows: Relation, units: Relation | undefined): Relation =>
    units
      ? select({ from: rows, join: byUnit('anti', units), columns: columnsNamed(names, 'source') })
      : rows;
  // Most units have nothing new, and are copied faster than a left join would pass them on.
  const pieces = [without(without(totals, additions), stale?.units)];
  if (additions) {
    const sums = parts
      .filter(folds)
      .map(
        (part) =>
          [part.name, combined(part, column(part.name, 'source'), column(part.name, 'other'))] as const,
      );
    const columns = { ...columnsNamed(names, 'source'), ...Object.fromEntries(sums) };
    pieces.push(without(select({ from: totals, join: byUnit('inner', additions), columns }), stale?.units));
  }
  if (stale) {
    const earliest = new Date(stale.exposed.getTime() + Math.min(0, reachOf(parts)));
    const events = narrowed(all.events, isFrom(all.events.time, earliest));
    pieces.push(totalsOf({ ...all, events }, stale.units, aliases));
  }
  return union(...pieces);
}
