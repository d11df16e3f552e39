import { normalDraw, seededRandom } from '../random.js';
import { buildReport } from './report.js';

const looks = 100;
const unitsPerLook = 20;

const draws = {
  proportion: (random) => (random() < 0.3 ? 1 : 0),
  mean: (random) => 10 + 3 * normalDraw(random),
};

/** One variant's units on one goal. Each call enrols another look's worth and returns the sample so far. */
function growingSample(type, random, effect) {
  let [n, first, second, third] = [0, 0, 0, 0];
  return () => {
    for (let unit = 0; unit < unitsPerLook; unit++) {
      const value = draws[type](random) + effect;
      n += 1;
      first += value;
      second += value * value;
      third += value * value * value;
    }
    if (type === 'proportion') return { n, x: first };
    const mean = first / n;
    return { n, mean, m2: second - first * mean, m3: third - 3 * mean * second + 2 * n * mean ** 3 };
  };
}

const designs = {
  hybrid: (look) => (look < looks ? 'hybrid_running' : 'hybrid_final'),
  sequential: () => 'sequential',
  fixed: () => 'fixed',
};

/** The share of experiments in which someone who reads every look ever sees `better` or `worse`. */
function verdictRate({ design, types, runs, variants = ['a', 'b'], effect = 0 }) {
  const random = seededRandom(1);
  const goals = types.map((type) => ({ key: type, type, direction: 'increase' }));
  const experiment = () => {
    const arms = variants.map((key) =>
      types.map((type) => growingSample(type, random, key === 'a' ? 0 : effect)),
    );
    for (let look = 1; look <= looks; look++) {
      const cells = arms.map((arm) => ({ units: look * unitsPerLook, samples: arm.map((grow) => grow()) }));
      const { metrics } = buildReport({
        variants,
        control: 'a',
        goals,
        periods: [{ weights: variants.map(() => 1), cells }],
        crossovers: 0,
        unknownVariants: [],
        mode: designs[design](look),
        plannedUnits: variants.length * looks * unitsPerLook,
      });
      const verdicts = metrics.flatMap(({ comparisons }) => comparisons.map(({ verdict }) => verdict));
      if (verdicts.includes('better') || verdicts.includes('worse')) return true;
    }
    return false;
  };
  return Array.from({ length: runs }, experiment).filter(Boolean).length / runs;
}

test.each([
  { design: 'hybrid', types: ['proportion'], runs: 2000 },
  { design: 'hybrid', types: ['mean'], runs: 2000 },
  { design: 'sequential', types: ['proportion'], runs: 150 },
  { design: 'sequential', types: ['mean'], runs: 150 },
  { design: 'hybrid', types: ['proportion', 'mean'], variants: ['a', 'b', 'c'], runs: 150 },
])('A/A with 100 looks stays at or under 5% false positives: $design, $types', (simulation) => {
  expect(verdictRate(simulation)).toBeLessThanOrEqual(0.05);
});

test('the same looks at a fixed test give several times as many', () => {
  expect(verdictRate({ design: 'fixed', types: ['mean'], runs: 100 })).toBeGreaterThan(0.2);
});

test('the hybrid finds about 78% of the effects that a fixed test finds 80% of', () => {
  const effect = 2.8016 * 3 * Math.sqrt(2 / (looks * unitsPerLook));
  expect(verdictRate({ design: 'hybrid', types: ['mean'], runs: 200, effect })).toBeGreaterThan(0.68);
});
