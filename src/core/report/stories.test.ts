import Papa from 'papaparse';
import { expectClose } from '../../../test/support/expect-close.js';
import { interaction } from '../stats/interaction.js';
import { banditWeights } from './bandit.js';
import { buildBreakdown } from './breakdown.js';
import { reportCsv } from './csv.js';
import { reportFromSummary, summaryNumbersSchema } from './from-summary.js';
import { metricRemarks } from './remarks.js';
import { buildReport } from './report.js';

const goal = { key: 'sales', type: 'mean', direction: 'increase' };
const guardrail = { key: 'wait', type: 'mean', direction: 'decrease', role: 'guardrail', margin: 0.05 };
const exploratory = { key: 'clicks', type: 'mean', direction: 'increase', role: 'exploratory' };

/** With a standard deviation of 10, so that a difference between 20,000 and 20,000 has a standard error of 0.1. */
const sample = (mean, n = 20_000) =>
  typeof mean === 'number' ? { n, mean, m2: (n - 1) * 100, m3: 0 } : mean;

const observe = (goals, arms, rest = {}) => ({
  variants: ['old', 'new', 'newer'].slice(0, arms.length),
  control: 'old',
  goals,
  periods: [
    {
      weights: arms.map(() => 1),
      cells: arms.map((means) => ({ units: sample(means[0]).n, samples: means.map((mean) => sample(mean)) })),
    },
  ],
  crossovers: 0,
  unknownVariants: [],
  mode: 'fixed',
  ...rest,
});

const report = (...given) => buildReport(observe(...given));

describe('a goal that rises from 100 to 101', () => {
  const withWait = (wait, rest, metric = guardrail) =>
    report(
      [goal, metric],
      [
        [100, 100],
        [101, wait],
      ],
      rest,
    );
  const gain = 'lifts sales by 1.0% (0.8% to 1.2%)';

  test.each([
    [100, 'ship', `new ${gain}. No guardrail is hurt. Ship it.`],
    [102, 'ship', `new ${gain}. It raises wait by 2.0% (1.8% to 2.2%), which is within the margin. Ship it.`],
    [
      105,
      'inconclusive',
      `new ${gain}. The guardrail wait may be hurt by more than its margin of 5%: the change is between +4.8% and +5.2%. It is not shown to be safe to ship.`,
    ],
    [
      110,
      'roll_back',
      `new raises wait by 10.0% (9.8% to 10.2%), although it ${gain}. That breaches the guardrail on wait (margin 5%). Roll it back.`,
    ],
  ])('with a guardrail at %d is told to %s', (wait, recommendation, summary) => {
    expect(withWait(wait)).toMatchObject({ summary, variants: [{}, { recommendation }] });
  });

  test('keeps running while a guardrail is open, and says why', () => {
    expect(withWait(105, { mode: 'sequential' }).summary).toMatch(
      /^new lifts .+ wait may be hurt .+ Keep it running\.$/,
    );
  });

  test('is rolled back for any harm to a guardrail without a margin', () => {
    expect(withWait(101, {}, { ...guardrail, margin: null }).variants[1].recommendation).toBe('roll_back');
  });

  test('does not claim that a guardrail without a verdict is unhurt', () => {
    const { summary } = withWait(sample(100, 5), {}, { ...guardrail, margin: null });
    expect(summary).toBe(
      `new ${gain}. There is no verdict on wait, so harm there is not ruled out. Ship it.`,
    );
  });
});

test('no effect states what is ruled out, whatever an exploratory metric shows', () => {
  const { summary, metrics } = report(
    [goal, exploratory],
    [
      [100, 100],
      [100, 90],
    ],
  );
  expect(summary).toBe(
    'new makes no clear difference to sales (between -0.2% and +0.2%). Larger effects are ruled out.',
  );
  expect(metrics[1].comparisons[0].verdict).toBe('worse');
});

test('of two winners, the summary names the one ahead', () => {
  expect(report([goal], [[100], [101], [102]]).summary).toContain('newer is ahead on sales');
});

test('each role is corrected by itself', () => {
  const roles = [goal, goal, guardrail, guardrail, exploratory, exploratory].map((each, at) => ({
    ...each,
    key: `m${at}`,
  }));
  const { metrics } = report(roles, [roles.map(() => 100), [100.3, 100.29, 100.3, 100.29, 100.3, 100.29]]);
  // Two-sided normal p-values at z = 3 and z = 2.9 are 0.0027 and 0.0037.
  expect(metrics.map(({ comparisons }) => comparisons[0].adjustedP.toFixed(4))).toEqual([
    '0.0054',
    '0.0054',
    '0.0027',
    '0.0037',
    '0.0037',
    '0.0037',
  ]);
});

describe('a covariate with a correlation of 0.8', () => {
  const adjusted = { ...goal, covariates: ['before'] };
  const arm = (mean, before, n = 20_000) => ({
    n,
    means: [mean, before],
    comoments: [
      [100 * n, 80 * n],
      [80 * n, 100 * n],
    ],
    m3: 0,
  });

  test('saves 64% of the traffic, and takes out a chance difference', () => {
    const { metrics, health } = report([adjusted], [[arm(100, 50)], [arm(101, 50.1)]]);
    const [{ adjustment, difference }] = metrics[0].comparisons;
    expect(adjustment).toEqual({
      covariates: ['before'],
      varianceSaved: expect.closeTo(0.64, 3),
      controlMean: 100,
      mean: 101,
    });
    expectClose(difference.estimate, 1 - 0.8 * 0.1);
    expect(metricRemarks(metrics[0])).toEqual([expect.stringContaining('saves 64.0% of the traffic')]);
    expect(health.findings).toEqual([]);
  });

  test('shows an imbalance before the start', () => {
    expect(report([adjusted], [[arm(100, 50)], [arm(101, 51)]]).health).toMatchObject({
      ok: true,
      imbalances: [{ metric: 'sales', covariate: 'before', variant: 'new' }],
      findings: [{ code: 'imbalance', severity: 'warning' }],
    });
  });
});

test('a period weighs by the units that have finished their window', () => {
  const period = (weights, means, n) => ({
    weights,
    cells: means.map((mean, at) => ({ units: 1000 * weights[at], samples: [sample(mean, n)] })),
  });
  const periods = [period([1, 1], [10, 11], 900), period([9, 1], [10, 21], 100)];
  const [metric] = report([{ ...goal, pending: 10_000 }], [[0], [0]], { periods }).metrics;
  expectClose(metric.comparisons[0].difference.estimate, 0.9 * 1 + 0.1 * 11);
  expect(metricRemarks(metric)).toEqual(['10,000 units left out: still inside the window.']);
});

describe('a breakdown', () => {
  const level = (value, ...arms) => ({ value, observations: observe([goal], arms) });

  test('names the levels that differ most', () => {
    const { summary, heterogeneity } = buildBreakdown('plan', [
      level('free', [100], [100]),
      level(null, [100], [101]),
    ]);
    expectClose(heterogeneity, [{ q: 50, df: 1, differs: true }]);
    expect(summary).toContain(
      'The effect of new on sales differs by plan, from 0.00 for free to +1.00 for (none).',
    );
  });

  test('names the level whose split is broken', () => {
    const { summary } = buildBreakdown('plan', [
      level('free', [100], [100]),
      level('pro', [100], [sample(100, 15_000)]),
    ]);
    expect(summary).toContain('not split as the weights say where plan is pro');
  });
});

test('two experiments interact by the difference of their differences, unless a cell is too small', () => {
  const cells = (n) => [
    [sample(100), sample(101)],
    [sample(102), sample(104, n)],
  ];
  expectClose(interaction(cells(20_000), 'mean'), { q: 50, df: 1 });
  expect(interaction(cells(19), 'mean')).toBeNull();
});

test('a bandit favours the better variant, and waits for a verdict', () => {
  const weights = (metric, treatment) => banditWeights(observe([metric], [[100], [treatment]]), 'sales');
  // One standard error ahead is the better with a chance of 0.8413447.
  expectClose(weights(goal, 100.1), [0.1 + 0.8 * 0.1586553, 0.1 + 0.8 * 0.8413447]);
  expectClose(weights({ ...goal, direction: 'decrease' }, 110), [0.9, 0.1]);
  expect(weights(goal, sample(110, 5))).toBeNull();
});

test('F3: the CSV keeps text as text and numbers whole', () => {
  const goals = ['=2+3', '@home', 'Größe, "XL"'].map((key) => ({ ...goal, key }));
  const csv = reportCsv(report(goals, [goals.map(() => 1 / 3), goals.map(() => -4.5)]));
  const { data } = Papa.parse(csv, { header: true, skipEmptyLines: true });
  expect(data.map(({ metric }) => metric)).toEqual(["'=2+3", "'@home", 'Größe, "XL"']);
  expect(csv).toContain(',0.3333333333333333,-4.5,');
});

test('98 of 100 against 95 of 100 has no verdict, and says how many units would give one', () => {
  const variants = [98, 95].map((conversions) => ({ key: String(conversions), units: 100, conversions }));
  const { summary, metrics } = reportFromSummary(summaryNumbersSchema.parse({ variants }));
  expect(metrics[0].comparisons[0].status).toBe('too_few');
  expect(summary).toContain(`takes ${Math.ceil(5 / 0.035)} units`);
});

test('a winner names the goal that has no verdict', () => {
  const never = { n: 20_000, mean: 0, m2: 0, m3: 0 };
  const { summary } = report(
    [goal, { ...goal, key: 'upgrades' }],
    [
      [100, never],
      [101, never],
    ],
  );
  expect(summary).toMatch(/^new lifts sales .* It has no verdict on upgrades\. Ship it\.$/);
});
