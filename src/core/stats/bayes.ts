import { normalBelow, normalDensity } from './distributions.js';

/** The losses are in the metric's own units, for each unit. */
export interface Posterior {
  chanceToBeat: number;
  lossIfShip: number;
  lossIfKeep: number;
}

/** A normal posterior for `gain`, the difference in the good direction, under a prior centred on 0. */
export function posterior(gain: number, error: number, priorDeviation = Infinity): Posterior {
  const trust = 1 / (1 + (error / priorDeviation) ** 2);
  const [centre, spread] = [trust * gain, error * Math.sqrt(trust)];
  const z = centre === 0 ? 0 : centre / spread;
  return {
    chanceToBeat: normalBelow(z),
    lossIfShip: Math.max(0, spread * normalDensity(z) - centre * normalBelow(-z)),
    lossIfKeep: Math.max(0, spread * normalDensity(z) + centre * normalBelow(z)),
  };
}
