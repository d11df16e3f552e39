import fc from 'fast-check';
import { comomentsOf } from '../../../bench/calibration/draws.js';
import { seededRandom } from '../random.js';
import { modes } from '../stats/regime.js';
import { buildBreakdown } from './breakdown.js';
import { reportHtml } from './html/page.js';
import { buildReport } from './report.js';
import { breakdownSchema, reportSchema } from './schema.js';

const shapes = {
  zero: () => 0,
  constant: () => 0.1,
  flag: (draw) => Number(draw < 0.3),
  signed: (draw) => draw - 0.5,
  tiny: (draw) => draw * 1e-9,
  offset: (draw) => 1e8 + draw,
  huge: (draw) => draw * 1e40,
};
const covariates = ['x', 'z'];
const goals = [
  { key: 'rate', type: 'proportion', covariates },
  { key: 'mean', type: 'mean', covariates, role: 'guardrail', margin: 0.01 },
  { key: 'ratio', type: 'ratio', covariates, role: 'exploratory' },
].map((goal) => ({ ...goal, direction: 'increase' }));

/** Columns that share a draw are collinear. */
function cellOf(n, columns, random) {
  const rows = Array.from({ length: n }, () => {
    const draws = [random(), random(), random()];
    return columns.map(([shape, draw]) => shapes[shape](draws[draw]));
  });
  const views = [([, , x, z], at) => [at % 2, x, z], ([y, , x, z]) => [y, x, z], (row) => row];
  return { units: n, samples: n === 0 ? [] : views.map((view) => comomentsOf(rows.map(view))) };
}

test('constant, collinear and extreme columns never give a figure that is not finite', () => {
  const column = fc.tuple(fc.constantFrom(...Object.keys(shapes)), fc.nat(2));
  const size = fc.constantFrom(0, 1, 2, 30, 120, 120, 120);
  const property = fc.property(
    fc.tuple(column, column, column, column),
    fc.array(fc.tuple(size, size, size), { minLength: 1, maxLength: 2 }),
    fc.constantFrom(...modes),
    (columns, sizes, mode) => {
      const random = seededRandom(1);
      const periods = sizes.map((ns) => ({
        weights: [1, 1, 1],
        cells: ns.map((n) => cellOf(n, columns, random)),
      }));
      const observations = {
        variants: ['a', 'b', 'c'],
        control: 'a',
        goals,
        periods,
        crossovers: 0,
        unknownVariants: [],
        mode,
      };
      const levels = periods.map((period, at) => ({
        value: String(at),
        observations: { ...observations, periods: [period] },
      }));
      const report = reportSchema.parse(buildReport(observations));
      const breakdowns = [breakdownSchema.parse(buildBreakdown('period', levels))];
      expect(reportHtml(report, { title: '', breakdowns })).not.toMatch(/NaN|Infinity|undefined|null/);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 150 });
});
