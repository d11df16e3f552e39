import vectors from '../../../test/fixtures/vectors.json';
import { expectClose } from '../../../test/support/expect-close.js';
import { posterior } from './bayes.js';
import { compare } from './comparison.js';
import { benjaminiHochberg, holm } from './corrections.js';
import { daysLeft } from './days-left.js';
import { recommend } from './decision.js';
import { guardrailState } from './guardrail.js';
import { heterogeneity } from './heterogeneity.js';
import { additiveMisfit } from './interaction.js';
import { obstacles } from './obstacles.js';
import { critical, pValue } from './regime.js';
import { sampleRatio } from './sample-ratio.js';
import { detectableEffect, powerAt, sampleSize } from './sample-size.js';
import { chancesOfBest, thompsonWeights } from './thompson.js';

const casesOf = (...methods) => vectors.cases.filter(({ method }) => methods.includes(method));

const compared = ['mean', 'proportion', 'ratio', 'adjusted_mean', 'adjusted_ratio', 'stratified', 'quantile'];

test.each(casesOf(...compared))('compares as in $id', ({ method, input, expected }) => {
  const { mode, alpha, level = alpha, planned_n: plannedUnits = 20_000 } = input.regime;
  const regime = { mode, alpha, plannedUnits };
  const sampleOf = (arm) => ({ ...arm, effectiveN: arm.n_eff });
  const [control, treatment] = input.periods ? [] : [input.control, input.treatment].map(sampleOf);
  const periods = input.periods ?? [
    { control, treatment, others: input.other_arms, units: control.n + treatment.n },
  ];
  const ofPeriods = 'x' in periods[0].control ? 'proportion' : 'mean';
  const type = method === 'stratified' ? ofPeriods : method.replace('adjusted_', '');
  const { units, means, outcome, periodsDropped, adjustment } = compare(
    periods,
    { type, level: input.level },
    mode,
  );

  expect(units).toEqual({ control: expected.n_control, treatment: expected.n_treatment });
  expectClose(means, { control: expected.control, treatment: expected.treatment });
  expect(periodsDropped).toBe(expected.periods_dropped ?? 0);
  expect(typeof outcome === 'string' ? obstacles[outcome] : 'ok').toBe(expected.status);
  if (typeof outcome === 'string') return;
  expect(adjustment?.covariatesUsed ?? []).toEqual(expected.covariates_used ?? []);
  expectClose(outcome.df ?? null, expected.df ?? null);
  expectClose(outcome.intervals(critical(regime, outcome, level)), {
    difference: expected.ci,
    lift: expected.lift_ci,
  });
  expectClose(pValue(regime, outcome), expected.p, 0);
});

test.each(casesOf('sample_ratio'))('checks the split as in $id', ({ input, expected }) => {
  const { p_sequential: sequentialP, p_chi2: chiSquareP, mismatch } = expected;
  expectClose(sampleRatio(input.periods, input.final), { sequentialP, chiSquareP, mismatch }, 0);
});

test.each(casesOf('family'))('corrects as in $id', ({ input, expected }) => {
  expectClose({ holm, bh: benjaminiHochberg }[input.procedure](input.p, input.alpha), expected);
});

test.each(casesOf('guardrail'))('guards as in $id', ({ input, expected }) => {
  const { result, margin, higher_is_better: higherIsBetter } = input;
  const intervals = { difference: result.ci, lift: result.lift_ci };
  expect(guardrailState({ margin, higherIsBetter }, intervals, result.control)).toBe(expected.state);
});

test.each(casesOf('bayes'))('believes as in $id', ({ input, expected }) => {
  const gain = input.higher_is_better === false ? -input.diff : input.diff;
  expectClose(posterior(gain, input.se, input.prior_sd), {
    chanceToBeat: expected.chance_to_beat,
    lossIfShip: expected.loss_if_ship,
    lossIfKeep: expected.loss_if_keep,
  });
});

const estimates = (means, variances) => means.map((mean, at) => ({ mean, variance: variances[at] }));

test.each(casesOf('heterogeneity'))('compares levels as in $id', ({ input, expected }) => {
  expectClose(heterogeneity(estimates(input.diffs, input.variances)), expected.q === null ? null : expected);
});

test.each(casesOf('interaction'))('crosses experiments as in $id', ({ input, expected }) => {
  expectClose(additiveMisfit(input.means.map((row, at) => estimates(row, input.variances[at]))), expected);
});

test.each(casesOf('bandit'))('weighs as in $id', ({ input, expected }) => {
  const arms = estimates(
    input.means,
    input.ses.map((error) => error ** 2),
  );
  expectClose(chancesOfBest(arms), expected.p_best);
  expectClose(thompsonWeights(arms, input.floor), expected.weights);
});

test.each(casesOf('power_and_mde'))('has the power of $id', ({ input, expected }) => {
  const design = { ...input, deviation: input.sd, control: input.n_control, treatment: input.n_treatment };
  expectClose(
    [powerAt(input.effect, design), detectableEffect(design)],
    [expected.power_at_effect, expected.mde],
  );
});

test.each(casesOf('days_left'))('counts days as in $id', ({ input, expected }) => {
  expect(daysLeft(input.planned_n, input.n, input.daily_new_units)).toBe(expected.days);
});

test.each(casesOf('decision'))('recommends as in $id', ({ input, expected }) => {
  expect(recommend({ ...input, crossoverShare: input.multi_arm_share })).toBe(expected.decision);
});

test.each(casesOf('sample_size'))('plans as in $id', ({ input: { sd, k, ...design }, expected }) => {
  expect(sampleSize({ ...design, ratio: k, ...(sd && { deviation: sd }) })).toEqual({
    control: expected.n_control,
    treatment: expected.n_treatment,
  });
});

test.each([
  [{ effect: 0, deviation: 1 }, /effect/],
  [{ effect: 1, deviation: 0 }, /deviation/],
  [{ effect: 0.1, baseline: 0.95 }, /between 0 and 1/],
])('refuses to plan for %j', (design, message) => {
  expect(() => sampleSize(design)).toThrow(message);
});
