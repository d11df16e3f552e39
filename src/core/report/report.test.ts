import fc from 'fast-check';
import { modes } from '../stats/regime.js';
import { buildReport } from './report.js';
import { variantTable } from './tables.js';
import { reportSchema } from './schema.js';

const bought = { key: 'bought', type: 'proportion', direction: 'increase' };
const profit = { key: 'profit', type: 'mean', direction: 'increase' };

const rate = (n, x) => ({ units: n, samples: [{ n, x }] });
const mean = (n, mean, deviation) => ({
  units: n,
  samples: [{ n, mean, m2: (n - 1) * deviation ** 2, m3: 0 }],
});

function report(cells, { weights = cells.map(() => 1), ...rest } = {}) {
  return buildReport({
    variants: ['a', 'b', 'c'].slice(0, weights.length),
    control: 'a',
    goals: [bought],
    periods: [{ weights, cells }],
    crossovers: 0,
    unknownVariants: [],
    mode: 'fixed',
    ...rest,
  });
}

const first = ({ metrics }) => metrics[0].comparisons[0];

test('X3: an empty arm with an equal weight is a mismatch that names the arm', () => {
  const { health, variants, summary } = report([rate(1000, 100), rate(1000, 200), rate(0, 0)]);
  expect(health.sampleRatio.ok).toBe(false);
  expect(health.warnings).toEqual([expect.stringContaining('c has 0 units (667 expected)')]);
  expect(variants.map(({ recommendation }) => recommendation)).toEqual([null, 'unhealthy', 'unhealthy']);
  expect(summary).toContain('Do not act');
});

test('X3: a stray unit in an arm of weight 0 is reported, and the other arms do not pay for that arm', () => {
  const result = report([rate(1000, 100), rate(1000, 200), rate(1, 1)], { weights: [50, 50, 0] });
  expect(result.health).toMatchObject({ ok: true, unknownVariants: [{ key: 'c', units: 1 }] });
  expect(first(result).adjustedP).toBe(first(result).p);
  expect(result.summary).not.toContain('c has');
});

test('X4: lift is against the control wherever it stands, and unknown variants are listed', () => {
  const unknownVariants = [
    { key: 'New', units: 7 },
    { key: 'v2', units: 3 },
  ];
  const result = report([rate(1000, 250), rate(1000, 125)], {
    variants: ['new', 'old'],
    control: 'old',
    unknownVariants,
  });
  expect(first(result)).toMatchObject({ variant: 'new', lift: { estimate: 1 }, verdict: 'better' });
  expect(result.health.warnings).toEqual([expect.stringContaining('"New" (7) and "v2" (3)')]);
});

test('X5: a crossover is reported, and more than 1% of them is unhealthy', () => {
  const cells = [rate(1000, 100), rate(1000, 200)];
  expect(report(cells, { crossovers: 1 }).health).toMatchObject({
    ok: true,
    warnings: ['1 unit excluded: seen in two variants.'],
  });
  expect(report(cells, { crossovers: 20 }).variants[1].recommendation).toBe('ship');
  expect(report(cells, { crossovers: 21 }).variants[1].recommendation).toBe('unhealthy');
});

test('X6: a control of 0 gives a difference and no lift', () => {
  expect(first(report([rate(200, 0), rate(200, 3)]))).toMatchObject({
    difference: { estimate: 0.015 },
    lift: null,
  });
});

test('X6: an arm of one unit says that there is not enough data', () => {
  expect(first(report([mean(200, 5, 1), mean(1, 6, 0)], { goals: [profit] }))).toMatchObject({
    status: 'too_few',
    verdict: 'no_verdict',
    explanation: 'Not enough data: b has 1 unit, and each variant needs 20.',
  });
});

test('X6: a smaller loss is a gain, unless lower is better', () => {
  const cells = [mean(200, -8, 1), mean(200, -6, 1)];
  expect(first(report(cells, { goals: [profit] }))).toMatchObject({
    lift: { estimate: 0.25 },
    verdict: 'better',
  });
  expect(first(report(cells, { goals: [{ ...profit, direction: 'decrease' }] })).verdict).toBe('worse');
});

test('A8: each allocation is checked against its own weights and analysed as its own stratum', () => {
  // Pooled, b would convert 18.3% against 13.6%, although neither period shows a difference.
  const periods = [
    { weights: [90, 10], cells: [rate(9000, 900), rate(1000, 100)] },
    { weights: [50, 50], cells: [rate(5000, 1000), rate(5000, 1000)] },
  ];
  const result = report([], { variants: ['a', 'b'], periods });
  expect(result.health.ok).toBe(true);
  expect(result.variants[1]).toMatchObject({
    units: 6000,
    expectedShare: 0.3,
    recommendation: 'no_difference',
  });
  expect(first(result).difference.estimate).toBe(0);
});

test('the summary states the effect, its interval and what to do', () => {
  // The score interval of the ratio 56/70 to 48/80 is 1.079 to 1.672, and 0.598 to 0.927 the other way round.
  expect(report([rate(80, 48), rate(70, 56)]).summary).toBe(
    'b lifts bought by 33.3% (7.9% to 67.2%). Ship it.',
  );
  expect(report([rate(70, 56), rate(80, 48)]).summary).toBe(
    'b lowers bought by 25.0% (7.3% to 40.2%). Roll it back.',
  );
});

test('an experiment that has ended is not told to keep running', () => {
  const cells = [rate(1000, 100), rate(1000, 101)];
  expect(report(cells, { mode: 'hybrid_running' }).summary).toMatch(/Keep it running\.$/);
  expect(report(cells, { mode: 'hybrid_running', ended: true }).summary).toMatch(/without a final look\.$/);
  expect(variantTable(report(cells, { mode: 'hybrid_running', ended: true }))[2]).toContain('no verdict yet');
});

test('every report is finite, and its adjusted intervals exclude 0 exactly when they give a verdict', () => {
  const cell = fc
    .record({
      n: fc.oneof(fc.nat(3), fc.nat(5000), fc.nat(1e9)),
      share: fc.nat(20),
      centre: fc.constantFrom(0, 1e-9, -8, 0.1, 1e8),
      deviation: fc.constantFrom(0, 1e-6, 1, 1e6),
    })
    .map(({ n, share, centre, deviation }) => ({
      units: n,
      samples: [{ n, x: Math.round((n * share) / 20) }, ...mean(n, centre, n > 1 ? deviation : 0).samples],
    }));
  const period = fc.record({
    weights: fc.constantFrom([1, 1, 1], [9, 1, 0], [0, 1, 1]),
    cells: fc.tuple(cell, cell, cell),
  });
  const property = fc.property(
    fc.array(period, { maxLength: 3 }),
    fc.constantFrom(...modes),
    (periods, mode) => {
      const result = report([], { variants: ['a', 'b', 'c'], goals: [bought, profit], periods, mode });
      expect(JSON.stringify(reportSchema.parse(result))).not.toMatch(/NaN|Infinity|undefined/);
      for (const { status, verdict, adjustedDifference } of result.metrics.flatMap(
        (each) => each.comparisons,
      )) {
        if (status !== 'ok') expect(verdict).toBe('no_verdict');
        else expect(adjustedDifference.lower > 0 || adjustedDifference.upper < 0).toBe(verdict !== 'flat');
      }
    },
  );
  fc.assert(property, { seed: 1, numRuns: 500 });
});
