import { coverageSimulations } from './coverage.js';
import { designSimulations } from './designs.js';
import { proportionSimulations } from './proportions.js';
import { querySimulations } from './queries.js';
import { regimeSimulations } from './regimes.js';
import { reportSimulations } from './reports.js';
import { skewSimulations } from './skew.js';

export const simulations = [
  ...regimeSimulations,
  ...proportionSimulations,
  ...skewSimulations,
  ...querySimulations,
  ...coverageSimulations,
  ...designSimulations,
  ...reportSimulations,
];
