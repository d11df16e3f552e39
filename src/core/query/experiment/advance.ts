import { eventNamesOf } from '../../metric/definition.js';
import { call, column, type Expression, isIn, lacks, value } from '../expression.js';
import type { Dataset, Identity } from '../model.js';
import type { Question } from '../question.js';
import { type Columns, columnsNamed, type Relation, select, union } from '../relation.js';
import { activityOf, combined } from './activity.js';
import { enrolmentColumns, enrolmentOf, mergedEnrolment } from './enrolment.js';
import { reachOf } from './facts.js';
import { linksOf, ownerKeyOf } from './identity.js';
import type { Part } from './parts.js';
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

/** Each `unit`, enrolled or not, that has a new event of one of the parts. Undefined without parts. */
export function activeOf(
  news: Study,
  parts: readonly Part[],
  aliases: Relation | null,
): Relation | undefined {
  if (parts.length === 0) return undefined;
  const { events } = news;
  const names = eventNamesOf(parts.map(({ stream }) => stream));
  const keys = select({
    from: events.source,
    where: [...events.scope, isIn(events.nameAmong(names), names)],
    columns: { unit: ownerKeyOf(news, aliases) },
  });
  if (!aliases) return keys;
  const on = call('equals', column('key', 'source'), column('unit', 'other'));
  const join = { type: 'semi', relation: keys, as: 'other', on } as const;
  return union(keys, select({ from: aliases, join, columns: columnsNamed(['unit'], 'source') }));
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
export const folds = ({ stream }: Part): boolean => stream.oncePer === undefined;

function columnsOf(parts: readonly Part[]): Columns {
  return columnsNamed([...enrolmentColumns, ...parts.map(({ name }) => name)], 'source');
}

/** The totals of the units that any of these relations lists. */
export function touchedOf(parts: readonly Part[], totals: Relation, units: readonly Relation[]): Relation {
  const listed = units.map((from) => select({ from, columns: columnsNamed(['unit']) }));
  return select({ from: totals, join: byUnit('semi', union(...listed)), columns: columnsOf(parts) });
}

/** The `touched` totals with the new events folded in, except those of `stale` units. The events are few, so one scan does. */
export function foldedOf(
  news: Study,
  parts: readonly Part[],
  touched: Relation,
  aliases: Relation | null,
  stale: Relation | undefined,
): Relation {
  const columns = columnsOf(parts);
  const from = stale ? select({ from: touched, join: byUnit('anti', stale), columns }) : touched;
  const folded = parts.filter(folds);
  if (folded.length === 0) return from;
  const sums = folded.map(
    (part) => [part.name, combined(part, column(part.name, 'source'), column(part.name, 'other'))] as const,
  );
  return select({
    from,
    join: byUnit('left', activityOf(news, touched, aliases, folded)),
    columns: { ...columns, ...Object.fromEntries(sums) },
  });
}

/** The totals of the `stale` units from `all` their events. None of them was exposed before `first`. */
export function recomputedOf(
  all: Study,
  parts: readonly Part[],
  stale: Relation,
  aliases: Relation | null,
  first: Date,
): Relation {
  const earliest = new Date(first.getTime() + Math.min(0, reachOf(parts)));
  const events = narrowed(all.events, isFrom(all.events.time, earliest));
  return totalsOf({ ...all, events }, parts, stale, aliases);
}
