import type { Sample } from '../../stats/moments.js';
import { call, column, type Expression } from '../expression.js';
import type { Row } from '../moments.js';
import type { Question } from '../question.js';
import { type Columns, type Relation, reread, union } from '../relation.js';
import { comomentsOf, readComoments } from './comoments.js';
import { quantileOf, readQuantile } from './quantiles.js';
import { capColumn, columnsOf, type Reading, valuesOf } from './reading.js';

export { columnsOf, itemsColumn, type Reading, valuesOf } from './reading.js';
export { type Fold, isRevisable, revisedRow } from './revision.js';

export interface Group {
  /** Holds the group's own columns, and the totals that were asked for. */
  row: Row;
  units: number;
  /** These lists follow the readings. */
  samples: Sample[];
  /** The units that each reading counts. */
  counted: number[];
  /** The largest size of one unit's value. 0 for a proportion or a quantile. */
  largest: number[];
}

export interface Samples {
  groups: Group[];
  caps: (number | null)[];
}

/** Aggregates for each group, and the units' columns that they read. */
export interface Extras {
  kept: readonly string[];
  totals: Columns;
}

/** Reduces one row a unit to what the statistics need of each reading, for each value of the `groups` columns. */
export function samplesOf(
  units: Relation,
  groups: readonly string[],
  readings: readonly Reading[],
  extras: Extras = { kept: [], totals: {} },
): Question<Samples> {
  const values = valuesOf(reread('per_unit', units), [...groups, ...extras.kept], readings);
  const totals: Record<string, Expression> = { ...extras.totals };
  const quantiles: Relation[] = [];
  for (const [index, reading] of readings.entries()) {
    if (reading.capLevel !== undefined) totals[capColumn(index)] = call('min', column(capColumn(index)));
    if (reading.type !== 'quantile') continue;
    totals[`n${index}`] = call('count', column(columnsOf(reading, index)[0]!));
    quantiles.push(quantileOf(values, groups, reading, index));
  }
  return {
    plan: union(comomentsOf(values, groups, readings, totals), ...quantiles),
    read: (rows) => {
      const main = rows.filter((row) => (row.units ?? null) !== null);
      const figures = (row: Row, name: string): number[] =>
        readings.map((_, index) => Number(row[name + index] ?? 0));
      const sampleOf = (row: Row, reading: Reading, index: number): Sample =>
        reading.type === 'quantile'
          ? readQuantile(
              rows.find(
                (each) => each.quantile === index && groups.every((name) => each[name] === row[name]),
              ),
            )
          : readComoments(row, reading, index);
      return {
        groups: main.map((row) => ({
          row,
          units: Number(row.units),
          samples: readings.map((reading, index) => sampleOf(row, reading, index)),
          counted: figures(row, 'n'),
          largest: figures(row, 'largest'),
        })),
        caps: readings.map((_, index) => (main[0]?.[capColumn(index)] as number | undefined) ?? null),
      };
    },
  };
}
