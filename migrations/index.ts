import { Team1798900000000 } from './1798900000000-team.js';
import { Experiments1798900100000 } from './1798900100000-experiments.js';
import { FinalLooks1798900200000 } from './1798900200000-final-looks.js';
import { Demo1798900300000 } from './1798900300000-demo.js';
import { Decisions1798900400000 } from './1798900400000-decisions.js';
import { ExperimentOptions1798900500000 } from './1798900500000-experiment-options.js';
import { Previews1798900800000 } from './1798900800000-previews.js';
import { Steering1798900600000 } from './1798900600000-steering.js';
import { FinalLookMetrics1798901000000 } from './1798901000000-final-look-metrics.js';
import { Datasets1798901100000 } from './1798901100000-datasets.js';
import { Boards1798901400000 } from './1798901400000-boards.js';
import { Audiences1798901500000 } from './1798901500000-audiences.js';

export const migrations = [
  Team1798900000000,
  Experiments1798900100000,
  FinalLooks1798900200000,
  Demo1798900300000,
  Decisions1798900400000,
  ExperimentOptions1798900500000,
  Previews1798900800000,
  Steering1798900600000,
  FinalLookMetrics1798901000000,
  Datasets1798901100000,
  Boards1798901400000,
  Audiences1798901500000,
];
