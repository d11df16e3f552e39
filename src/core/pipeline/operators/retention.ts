import { z } from 'zod';
import { cohortGrains, cohortsOf } from '../../query/behaviour/cohorts.js';
import { call, column } from '../../query/expression.js';
import type { Operator } from '../operator.js';
import { checkUsage, constantOf } from './arguments.js';
import { actionOf } from './behaviour/action.js';
import { Followed, keysFor } from './behaviour/followed.js';
import { entriesIn, splitFrame } from './behaviour/split.js';

const everySchema = z.enum(cohortGrains).default('week');
const periodsSchema = z.int().min(1).max(400).default(8);

export const retention: Operator = {
  name: 'retention',
  signature: 'retention("Signed Up", "Bought", every = "week", periods = 8, unit = "userId") by fields',
  description:
    'Of the units that first did one thing in each period, how many did the other in each period from then on.',

  async apply(input, written, by, bench) {
    checkUsage(retention, written, { args: [1, 2], options: ['every', 'periods', 'unit'] });
    const grain = constantOf(written.options.every, everySchema, 'every is "day", "week" or "month".');
    const periods = constantOf(
      written.options.periods,
      periodsSchema,
      'periods is a whole number from 1 to 400.',
    );
    const followed = await Followed.in(input, written, bench);
    const [start, again = start] = written.args.map((action) => actionOf(action, bench));
    const { period } = input;
    const fields = by.map(({ formula }) => formula);
    const cells = cohortsOf({
      starts: followed.times(entriesIn(input, start!, by, bench), fields, period.from === null),
      returns: followed.days(input.where(again!.condition)),
      keys: keysFor(by),
      grain,
      periods,
      period,
      timeZone: bench.world.timeZone,
      now: bench.world.now,
    });
    const [size, units] = [column('size'), column('units')];
    return bench.rowsOf(
      splitFrame(input, by, cells, [
        { name: 'cohort', type: 'date', role: 'dimension', grain, sql: column('cohort') },
        { name: 'period', type: 'number', role: 'dimension', sql: column('period') },
        { name: 'size', type: 'number', role: 'measure', sql: size },
        { name: 'units', type: 'number', role: 'measure', sql: units },
        { name: 'share', type: 'number', role: 'measure', sql: call('divide', units, size) },
      ]),
    );
  },
};
