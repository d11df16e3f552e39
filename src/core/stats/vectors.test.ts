import vectors from '../../../test/fixtures/vectors.json';
import { expectClose } from '../../../test/support/expect-close.js';
import { compare, obstacles } from './comparison.js';
import { recommend } from './decision.js';
import { holm } from './holm.js';
import { critical, pValue } from './regime.js';
import { sampleRatio } from './sample-ratio.js';
import { sampleSize } from './sample-size.js';

const casesOf = (...methods) => vectors.cases.filter(({ method }) => methods.includes(method));

test.each(casesOf('mean', 'proportion', 'stratified'))('compares as in $id', ({ input, expected }) => {
  const { mode, alpha, level = alpha, planned_n: plannedUnits = 20_000 } = input.regime;
  const regime = { mode, alpha, plannedUnits };
  const periods = input.periods ?? [{ ...input, units: input.control.n + input.treatment.n }];
  const { units, means, outcome, periodsDropped } = compare(periods, mode);

  expect(units).toEqual({ control: expected.n_control, treatment: expected.n_treatment });
  expectClose(means, { control: expected.control, treatment: expected.treatment });
  expect(periodsDropped).toBe(expected.periods_dropped ?? 0);
  expect(typeof outcome === 'string' ? obstacles[outcome] : 'ok').toBe(expected.status);
  if (typeof outcome === 'string') return;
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

test.each(casesOf('family').filter(({ input }) => input.procedure === 'holm'))(
  'corrects as in $id',
  ({ input, expected }) => expectClose(holm(input.p, input.alpha), expected),
);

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
