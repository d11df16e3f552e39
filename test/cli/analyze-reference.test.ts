import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { analysisOf } from '../support/analyze.js';
import { expectClose } from '../support/expect-close.js';

const folder = process.env.LIFTGATE_REFERENCE_DATA ?? '';
if (!folder)
  console.warn('Skipping Cookie Cats and Hillstrom: set LIFTGATE_REFERENCE_DATA to the reference data.');

const cookieCats = {
  name: 'cookie_cats',
  types: { retention_1: 'proportion', retention_7: 'proportion', sum_gamerounds: 'mean' },
  questionOf: (_variant, metric) => metric,
};
const hillstrom = {
  name: 'hillstrom',
  types: { visit: 'proportion', conversion: 'proportion', spend: 'mean' },
  questionOf: (variant, metric) => `${variant.split(' ')[0].toLowerCase()}_${metric}`,
};

const interval = (estimate, [lower, upper]) => ({ estimate, lower, upper });

(folder ? test : test.skip).each([
  { ...cookieCats, options: [] },
  { ...cookieCats, options: ['--unit', 'userid'] },
  { ...hillstrom, options: [] },
])('$name $options gives the reference answers', async ({ name, types, questionOf, options }) => {
  const answers = JSON.parse(readFileSync(join(folder, 'answers.json'), 'utf8'))[name];
  const { holm, sample_ratio: sampleRatio } = answers.questions;
  const { metrics, variants, health, regime } = await analysisOf(join(folder, answers.file), [
    ...['--variant', answers.arm_column, '--control', answers.control, ...options],
    ...['--metric', ...Object.keys(types)],
  ]);

  expect(Object.fromEntries(metrics.map(({ key, type }) => [key, type]))).toEqual(types);
  expect(variants.map(({ units }) => units)).toEqual(sampleRatio.expected.counts);
  expectClose(health.sampleRatio, { p: sampleRatio.expected.p_chi2, ok: true }, 0);
  expectClose(regime.adjustedLevel, holm.expected.level);

  const found = Object.fromEntries(
    metrics.flatMap(({ key, comparisons }) =>
      comparisons.map((each) => [questionOf(each.variant, key), each]),
    ),
  );
  expect(Object.keys(found).sort()).toEqual(Object.keys(holm.expected.results).sort());
  for (const [question, comparison] of Object.entries(found)) {
    const alone = answers.questions[question].expected;
    const adjusted = holm.expected.results[question];
    const direction = alone.diff > 0 ? 'better' : 'worse';
    expectClose(comparison, { p: alone.p, adjustedP: adjusted.p_adjusted }, 0);
    expectClose(comparison, {
      status: alone.status,
      controlUnits: alone.n_control,
      units: alone.n_treatment,
      controlMean: alone.control,
      mean: alone.treatment,
      difference: interval(alone.diff, alone.ci),
      lift: interval(alone.lift, alone.lift_ci),
      adjustedDifference: interval(alone.diff, adjusted.ci_adjusted),
      adjustedLift: interval(alone.lift, adjusted.lift_ci_adjusted),
      verdict: adjusted.p_adjusted < 0.05 ? direction : 'flat',
    });
  }
});
