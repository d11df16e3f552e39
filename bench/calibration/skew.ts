import { growingLognormal } from './draws.js';
import { repeat, type Simulation } from './simulation.js';
import { hybridMode, looks, pairOf, rejects, testOf } from './verdicts.js';

const shapes = {
  'Lognormal (sigma 2)': { sigma: 2, share: 1 },
  '2% buyers who spend lognormally': { sigma: 1, share: 0.02 },
};

function skewed(
  shape: keyof typeof shapes,
  controlUnits: number,
  units: number,
  expected: string,
): Simulation {
  const { sigma, share } = shapes[shape];
  return {
    title: `${shape}, ${controlUnits.toLocaleString('en')} against ${units.toLocaleString('en')}, hybrid`,
    runs: 3000,
    expected: { 'false positives': expected },
    simulate: repeat((random) => {
      const control = growingLognormal(random, controlUnits / looks, sigma, share);
      const treatment = growingLognormal(random, units / looks, sigma, share);
      let [guarded, unguarded] = [false, false];
      for (let look = 1; look <= looks; look++) {
        const [a, b, mode] = [control(), treatment(), hybridMode(look)];
        const test = testOf([pairOf(a, b)], { type: 'mean' }, mode);
        const blind = test ?? testOf([pairOf({ ...a, m3: 0 }, { ...b, m3: 0 })], { type: 'mean' }, mode);
        guarded ||= rejects(test, mode, controlUnits + units);
        unguarded ||= rejects(blind, mode, controlUnits + units);
      }
      return { 'false positives': guarded, 'without the check of skew': unguarded };
    }),
  };
}

export const skewSimulations = [
  skewed('Lognormal (sigma 2)', 1000, 1000, '2.9'),
  skewed('Lognormal (sigma 2)', 9000, 1000, '0.0'),
  skewed('2% buyers who spend lognormally', 14_000, 6000, '3.7'),
  skewed('2% buyers who spend lognormally', 9000, 1000, '0.0'),
];
