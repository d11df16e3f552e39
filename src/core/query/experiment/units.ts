import { call, column, type Expression } from '../expression.js';
import { columnsNamed, type Join, type Relation, select, shared } from '../relation.js';
import { activityOf } from './activity.js';
import { cellOf, enrolmentColumns, enrolmentOf } from './enrolment.js';
import { tracksOf } from './facts.js';
import { aliasesOf, identityOf, linksOf } from './identity.js';
import { isStored, type Part } from './parts.js';
import { type Design, designOf } from './readings.js';
import type { Study } from './study.js';

/** Joins a relation to rows that are called `source`, unit by unit. */
export function byUnit(type: Join['type'], relation: Relation, as = 'other'): Join {
  return { type, relation, as, on: call('equals', column('unit', 'source'), column('unit', as)) };
}

/** The rows of `enrolment`, each with the totals of the `parts` beside those that it already `has`. */
export function totalsOf(
  study: Study,
  parts: readonly Part[],
  enrolment: Relation,
  aliases: Relation | null,
  has: readonly Part[] = [],
): Relation {
  const names = [...enrolmentColumns, ...has.map(({ name }) => name)];
  let totals = select({ from: enrolment, columns: columnsNamed(names) });
  for (const track of tracksOf(parts)) {
    const added = track.map(({ name }) => name);
    const columns = { ...columnsNamed(names, 'source'), ...columnsNamed(added, 'other') };
    totals = select({
      from: totals,
      join: byUnit('left', activityOf(study, enrolment, aliases, track)),
      columns,
    });
    names.push(...added);
  }
  return totals;
}

/** The `stored` totals, with those of datasets as their rows are now. */
export function completed(
  study: Study,
  { parts }: Design,
  stored: Relation,
  aliases: Relation | null,
): Relation {
  const missing = parts.filter((part) => !isStored(part));
  return missing.length > 0 ? totalsOf(study, missing, stored, aliases, parts.filter(isStored)) : stored;
}

/** All that the stored totals depend on besides the stored rows, as plain data. */
export function definitionOf(study: Study, parts: readonly Part[]): unknown {
  const { source, scope, time, identity, unitKey } = study.events;
  return [enrolmentOf(study), source, scope, time, identity, unitKey(study.run.unit), parts];
}

export function totalsFromScratch(study: Study): Relation {
  const enrolment = shared('enrolment', enrolmentOf(study));
  const identity = identityOf(study);
  const aliases = identity ? shared('aliases', aliasesOf(study, enrolment, linksOf(identity))) : null;
  return shared('totals', totalsOf(study, designOf(study).parts, enrolment, aliases));
}

/** The columns of `unitsOf`. */
export function unitColumns(study: Study): string[] {
  return ['unit', 'exposed', 'bot', 'cell', ...designOf(study).parts.map(({ name }) => name)];
}

/**
 * One row a `unit`: when it was first `exposed`, whether it is a `bot`, its `cell`, which is null if it was seen in
 * two variants, and the totals that `readingsOf` reads.
 */
export function unitsOf(study: Study, totals = totalsFromScratch(study)): Relation {
  return select({ from: totals, columns: { ...columnsNamed(unitColumns(study)), cell: cellOf(study.run) } });
}

/** Which rows of `unitsOf` a result counts. */
export const isCounted: readonly Expression[] = [call('has', column('cell')), call('not', column('bot'))];
