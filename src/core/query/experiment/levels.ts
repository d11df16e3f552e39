import { call, column, type Expression, is, isIn, value, when } from '../expression.js';
import type { Question } from '../question.js';
import { columnsNamed, type Relation, reread, select, shared, top } from '../relation.js';
import { ofRun } from './enrolment.js';
import type { Study } from './study.js';
import { byUnit, isCounted, unitColumns, unitsOf } from './units.js';

/** The level of the units whose value is too rare for a level of its own. */
export const otherLevel = '(other)';

const mostLevels = 20;

/** For each `unit` of `units`, the `text` that its first exposure holds. Of exposures at one time, the least text wins. */
export function atFirstExposure(study: Study, units: Relation, text: Expression): Relation {
  const { run, exposures } = study;
  const firsts = select({ from: units, where: isCounted, columns: columnsNamed(['unit', 'exposed']) });
  const isFirst = [
    call('equals', exposures.unitKey(run.unit), column('unit', 'first')),
    call('equals', exposures.time, column('exposed', 'first')),
  ];
  return select({
    from: exposures.source,
    join: { type: 'inner', relation: firsts, as: 'first', on: call('and', ...isFirst) },
    where: [...ofRun(study), isIn(exposures.variant, run.variants)],
    groups: columnsNamed(['unit'], 'first'),
    columns: { text: call('min', text) },
  });
}

/** The counted rows of `unitsOf`, each with the `level` of an attribute at its first exposure, or null for none. */
export function withLevel(study: Study, units: Relation, attribute: string): Relation {
  const all = reread('unsplit', units);
  const texts = shared('attribute', atFirstExposure(study, all, study.exposures.attribute(attribute)));
  const text = column('text', 'source');
  const isGiven = call('not', is(text, ''));
  const frequent = select({
    from: texts,
    where: [isGiven],
    groups: { text },
    columns: { units: call('count') },
    ...top(mostLevels, 'units', 'text'),
  });
  const known = column('text', 'frequent');
  const levels = select({
    from: texts,
    join: { type: 'left', relation: frequent, as: 'frequent', on: call('equals', text, known) },
    columns: { unit: column('unit'), level: call('coalesce', known, when([isGiven], value(otherLevel))) },
  });
  return select({
    from: all,
    join: byUnit('inner', levels),
    columns: { ...columnsNamed(unitColumns(study), 'source'), level: column('level') },
  });
}

/** The rows of `unitsOf` that another study counts too, with the position of their variant there as the `level`. */
export function withVariantIn(study: Study, units: Relation, other: Study): Relation {
  const theirs = select({
    from: unitsOf({ ...other, metrics: [] }),
    where: isCounted,
    columns: {
      unit: column('unit'),
      level: call('remainder', column('cell'), value(other.run.variants.length)),
    },
  });
  return select({
    from: select({ from: units, where: isCounted, columns: columnsNamed(unitColumns(study)) }),
    join: byUnit('inner', theirs),
    columns: { ...columnsNamed(unitColumns(study), 'source'), level: column('level') },
  });
}

/** The number of units at each level of `withLevel`, by cell. */
export function levelCountsOf(levelled: Relation): Question<Map<string | null, number[]>> {
  return {
    plan: select({
      from: levelled,
      groups: columnsNamed(['level', 'cell']),
      columns: { units: call('count') },
    }),
    read: (rows) => {
      const counts = new Map<string | null, number[]>(rows.map(({ level }) => [level as string | null, []]));
      for (const { level, cell, units } of rows)
        counts.get(level as string | null)![Number(cell)] = Number(units);
      return counts;
    },
  };
}
