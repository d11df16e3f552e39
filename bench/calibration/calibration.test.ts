import { figuresOf } from './simulation.js';
import { simulations } from './simulations.js';

test.each([
  ['Normal, 100 looks, no effect', 0.1],
  ['Normal, 100 looks, the planned effect', 0.05],
  ['Rate 10%', 0.05],
  ['Rate 0.2%', 0.05],
  ['The worst rate, 100 against 100', 1],
  ['10% against 11%', 0.1],
  ['2% buyers who spend lognormally, 9,000', 0.05],
  ['Median of 40', 0.3],
  ['90% quantile of events', 0.1],
  ['Adjusted mean', 0.1],
  ['Adjusted ratio', 0.1],
  ['Two periods', 0.2],
  ['Clusters of uneven size, 60', 0.1],
  ['A rate that drifts from 10% to 15% over 20 periods, ramp', 0.1],
  ['Holm', 0.03],
  ['A guardrail', 0.05],
  ['The same effect at 5 levels', 0.2],
])('is calibrated: %s', async (start, scale) => {
  const figures = await figuresOf(
    simulations.find(({ title }) => title.startsWith(start)),
    1,
    scale,
  );
  expect(figures.length).toBeGreaterThan(0);
  expect(figures.filter(({ ok }) => !ok)).toEqual([]);
});
