import { Team1798900000000 } from './1798900000000-team.js';
import { Experiments1798900100000 } from './1798900100000-experiments.js';

export const migrations = [Team1798900000000, Experiments1798900100000];
