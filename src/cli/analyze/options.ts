import type { Mode } from '../../core/stats/regime.js';
import type { DecimalMark } from '../../infra/files/number.js';

/** What the command line says about metrics. */
export interface MetricOptions {
  metric?: string[];
  guardrail?: string[];
  exploratory?: string[];
  ratio?: string[];
  quantile?: string[];
  eventQuantile?: string[];
  mean?: string[];
  cap?: string[];
  requires?: string[];
  lowerIsBetter?: string[];
  covariate?: string[];
  category?: string[];
}

export interface AnalyzeOptions extends MetricOptions {
  variant: string;
  control: string;
  unit?: string;
  by?: string;
  period?: string;
  weights?: string[];
  regime: Mode;
  plannedUnits?: string;
  decimal?: DecimalMark;
  encoding?: string;
  memory: string;
  html?: string;
  csv?: string;
  json?: boolean;
}
