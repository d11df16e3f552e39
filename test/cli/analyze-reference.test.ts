import { analysisOf } from '../support/analyze.js';
import { expectClose } from '../support/expect-close.js';
import { reference, testWithReference } from '../support/reference.js';

const interval = (estimate, bounds) => ({ estimate, lower: bounds?.[0] ?? null, upper: bounds?.[1] ?? null });

async function ask(name, options) {
  const { path, arm_column: variant, control, questions } = reference(name);
  const analysis = await analysisOf(path, ['--variant', variant, '--control', control, ...options]);
  return { ...analysis, answer: (question) => questions[question].expected };
}

/** Each comparison under the name of its question, such as `mens_visit`. */
function byQuestion(metrics, suffix = '') {
  const prefix = (variant) => (variant.includes(' ') ? `${variant.split(' ')[0].toLowerCase()}_` : '');
  return metrics.flatMap(({ key, comparisons }) =>
    comparisons.map((each) => [prefix(each.variant) + key + suffix, each]),
  );
}

function expectAnswer(comparison, answer) {
  expectClose(comparison.p, answer.p, 0);
  expectClose(comparison, {
    status: answer.status,
    controlUnits: answer.n_control,
    units: answer.n_treatment,
    controlMean: answer.control,
    mean: answer.treatment,
    difference: interval(answer.diff, answer.ci),
    lift: interval(answer.lift, answer.lift_ci),
  });
}

function expectAdjusted(comparison, answer) {
  const direction = answer.diff > 0 ? 'better' : 'worse';
  expectAnswer(comparison, answer);
  expectClose(comparison.adjustedP, answer.p_adjusted, 0);
  expectClose(comparison, {
    adjustedDifference: interval(answer.diff, answer.ci_adjusted),
    adjustedLift: interval(answer.lift, answer.lift_ci_adjusted),
    verdict: answer.p_adjusted < 0.05 ? direction : 'flat',
  });
}

const cookieCats = [
  'cookie_cats',
  { retention_1: 'proportion', retention_7: 'proportion', sum_gamerounds: 'mean' },
];

testWithReference.each([
  [...cookieCats, []],
  [...cookieCats, ['--unit', 'userid']],
  ['hillstrom', { visit: 'proportion', conversion: 'proportion', spend: 'mean' }, []],
])('%s gives the reference answers for %j %j', async (name, types, options) => {
  const { metrics, variants, health, regime, answer } = await ask(name, [
    ...options,
    '--metric',
    ...Object.keys(types),
  ]);
  expect(Object.fromEntries(metrics.map(({ key, type }) => [key, type]))).toEqual(types);
  expect(variants.map(({ units }) => units)).toEqual(answer('sample_ratio').counts);
  expectClose(health.sampleRatio, { p: answer('sample_ratio').p_chi2, ok: true }, 0);
  expectClose(regime.adjustedLevel, answer('holm').level);

  const found = byQuestion(metrics);
  expect(found.map(([question]) => question).sort()).toEqual(Object.keys(answer('holm').results).sort());
  for (const [question, comparison] of found) {
    expectAnswer(comparison, answer(question));
    expectAdjusted(comparison, answer('holm').results[question]);
  }
});

testWithReference.each([
  ['cookie_cats', '_as_mean', '--metric retention_7 --mean retention_7'],
  ['cookie_cats', '_hybrid_running', '--metric retention_7 --regime hybrid_running --planned-units 90189'],
  ['cookie_cats', '_hybrid_final', '--metric retention_7 --regime hybrid_final'],
  [
    'cookie_cats',
    '',
    '--quantile sum_gamerounds_p95=sum_gamerounds:95 sum_gamerounds_median=sum_gamerounds:50',
  ],
  ['hillstrom', '_adjusted', '--metric visit spend --covariate history recency'],
  ['hillstrom', '', '--ratio spend_per_visit=spend/visit'],
])('%s%s gives the reference answers for %s', async (name, suffix, options) => {
  const { metrics, answer } = await ask(name, options.split(' '));
  expect(metrics.length).toBeGreaterThan(0);
  for (const [question, comparison] of byQuestion(metrics, suffix))
    expectAnswer(comparison, answer(question));
});

testWithReference('Cookie Cats gives the sequential and Bayesian reference answers', async () => {
  const options = '--metric retention_7 --regime sequential --planned-units 90189'.split(' ');
  const { metrics, health, answer } = await ask('cookie_cats', options);
  const [comparison] = metrics[0].comparisons;
  const bayes = answer('retention_7_bayes');
  expectAnswer(comparison, answer('retention_7_sequential'));
  expectClose(health.sampleRatio.p, answer('sample_ratio').p_sequential);
  expectClose(comparison, {
    chanceToBeat: bayes.chance_to_beat,
    expectedLoss: { ifShip: bayes.loss_if_ship, ifKeep: bayes.loss_if_keep },
  });
});

testWithReference('Hillstrom by channel gives the reference answers', async () => {
  const { breakdown, answer } = await ask('hillstrom', ['--metric', 'visit', '--by', 'channel']);
  const { results, heterogeneity } = answer('mens_visit_by_channel');
  expect(breakdown.levels.map(({ value }) => value)).toEqual(Object.keys(results));
  for (const { value, metrics } of breakdown.levels)
    expectAdjusted(metrics[0].comparisons[0], results[value]);
  expectClose(breakdown.heterogeneity[0], { variant: 'Mens E-Mail', ...heterogeneity, differs: false });
});
