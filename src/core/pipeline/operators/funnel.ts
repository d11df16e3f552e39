import { z } from 'zod';
import { funnelOf } from '../../query/behaviour/funnel.js';
import { call, column } from '../../query/expression.js';
import type { Operator } from '../operator.js';
import { checkUsage, constantOf } from './arguments.js';
import { actionOf, mayCoincide } from './behaviour/action.js';
import { Followed, keysFor } from './behaviour/followed.js';
import { entriesIn, splitFrame } from './behaviour/split.js';

const withinSchema = z.number().min(1000).max(1e13).transform(Math.ceil).optional();

export const funnel: Operator = {
  name: 'funnel',
  signature: 'funnel("Viewed", "Added", "Bought", within = days(7), unit = "userId") by fields',
  description: 'How many units take each step, in order. A step is the name of an event, or a condition.',

  async apply(input, written, by, bench) {
    checkUsage(funnel, written, { args: [2, 10], options: ['within', 'unit'] });
    const advice = 'within is a length of a second or more, such as days(7).';
    const within = constantOf(written.options.within, withinSchema, advice) ?? null;
    const followed = await Followed.in(input, written, bench);
    const actions = written.args.map((step) => actionOf(step, bench));
    const fields = by.map(({ formula }) => formula);
    const steps = actions.map((action, at) => ({
      name: action.label,
      mayRepeat: actions.slice(0, at).some((earlier) => mayCoincide(earlier, action)),
      times:
        at === 0
          ? followed.times(entriesIn(input, action, by, bench), fields, input.period.from === null)
          : followed.times(input.where(action.condition), [], false),
    }));
    const counts = funnelOf({ steps, keys: keysFor(by), period: input.period, within });
    const units = column('units');
    return bench.rowsOf(
      splitFrame(input, by, counts, [
        { name: 'step', type: 'number', role: 'dimension', sql: column('step') },
        { name: 'name', type: 'text', role: 'dimension', sql: column('name') },
        { name: 'units', type: 'number', role: 'measure', sql: units },
        { name: 'share', type: 'number', role: 'measure', sql: call('divide', units, column('entered')) },
        { name: 'previous', type: 'number', role: 'measure', sql: call('divide', units, column('before')) },
      ]),
    );
  },
};
