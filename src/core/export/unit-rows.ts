import { ofRun } from '../query/experiment/enrolment.js';
import { atFirstExposure } from '../query/experiment/levels.js';
import { readingsOf } from '../query/experiment/readings.js';
import type { Study } from '../query/experiment/study.js';
import { byUnit, isCounted, unitColumns, unitsOf } from '../query/experiment/units.js';
import { call, choice, column, type Expression, is, isIn, lacks, value, when } from '../query/expression.js';
import { columnsNamed, type Relation, reread, select, shared, union } from '../query/relation.js';
import { columnsOf, itemsColumn, type Reading, valuesOf } from '../query/samples/index.js';

const empty = value(null);

/** The cells after a row's id. They are keys, times and numbers, so none needs quotes. */
function joined(cells: readonly Expression[]): Expression {
  return call('text', ...cells.flatMap((cell) => [value(','), cell]));
}

/** The counted units with their `id` and the columns of `valuesOf`, and each reading's value before any cap as `raw`. */
function countedOf(study: Study, units: Relation, readings: readonly Reading[]): Relation {
  const counted = select({
    from: units,
    where: isCounted,
    columns: {
      ...columnsNamed(unitColumns(study)),
      ...Object.fromEntries(readings.map(({ y }, at) => [`raw${at}`, y])),
    },
  });
  const kept = ['unit', 'exposed', 'cell', ...readings.map((_, at) => `raw${at}`)];
  const read = readings.flatMap((reading, at) => [
    ...columnsOf(reading, at),
    ...(reading.items ? [itemsColumn(at)] : []),
  ]);
  return select({
    from: valuesOf(counted, kept, readings),
    join: byUnit('inner', atFirstExposure(study, units, study.exposures.unitId(study.run.unit))),
    columns: { ...columnsNamed([...kept, ...read], 'source'), id: column('text', 'other') },
  });
}

/** A unit's own row or, given `listed`, a row for each event of that quantile, which adds nothing to other metrics. */
function rowsOf({ run }: Study, counted: Relation, readings: readonly Reading[], listed?: number): Relation {
  const width = value(run.variants.length);
  const position = call('remainder', column('cell'), width);
  const cells = readings.flatMap((reading, at) => {
    const raw = column(`raw${at}`);
    const ifFinished = (cell: number): Expression => when([call('has', raw)], value(cell));
    if (reading.items) return [at === listed ? call('items', column(itemsColumn(at))) : empty, ifFinished(1)];
    const [, ...rest] = columnsOf(reading, at).map((name) => column(name));
    const outcomes = [raw, ...rest.splice(0, reading.d ? 1 : 0)];
    return [...(listed === undefined ? outcomes : outcomes.map(() => ifFinished(0))), ...rest];
  });
  const own = [
    choice(run.variants.map((key, at) => [is(position, at), value(key)])),
    call('integerText', call('add', call('floor', call('divide', column('cell'), width)), value(1))),
    call('timeText', column('exposed')),
  ];
  return select({ from: counted, columns: { id: column('id'), rest: joined([...own, ...cells]) } });
}

/** A row for each variant of a unit that was seen in several, with no values. */
function crossoversOf(study: Study, units: Relation, cells: number): Relation {
  const { run, exposures } = study;
  const crossed = select({
    from: units,
    where: [lacks(column('cell')), call('not', column('bot'))],
    columns: columnsNamed(['unit']),
  });
  const seen = select({
    from: exposures.source,
    join: {
      type: 'semi',
      relation: crossed,
      as: 'crossed',
      on: call('equals', exposures.unitKey(run.unit), column('unit', 'crossed')),
    },
    where: [...ofRun(study), isIn(exposures.variant, run.variants)],
    groups: { id: exposures.unitId(run.unit), name: exposures.variant },
    columns: { at: call('min', exposures.time) },
  });
  const own = [column('name'), value(1), call('timeText', column('at'))];
  return select({
    from: seen,
    columns: { id: column('id'), rest: joined([...own, ...Array<Expression>(cells).fill(empty)]) },
  });
}

/** The rows of a run's per-unit file, in the columns of `layoutOf`: each one's `id`, and the `rest` of its line. */
export function unitRowsOf(study: Study): Relation {
  const readings = readingsOf(study);
  const units = reread('units', unitsOf(study));
  const lists = readings.flatMap(({ items }, at) => (items ? at : []));
  const counted = (lists.length > 0 ? shared : reread)('counted', countedOf(study, units, readings));
  return union(
    rowsOf(study, counted, readings),
    ...lists.map((listed) => rowsOf(study, counted, readings, listed)),
    crossoversOf(study, units, readings.flatMap(columnsOf).length + lists.length),
  );
}
