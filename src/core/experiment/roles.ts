import type { Definition } from './definition.js';

export interface MetricUse {
  key: string;
  role: 'goal' | 'guardrail' | 'exploratory';
  /** In percent of the control. */
  margin: number | null;
  /** Where the definition names it. */
  path: [field: string, at: number];
}

/** Every metric that an experiment names: goals, then guardrails, then the exploratory ones. */
export function metricsOf({
  goals,
  guardrails,
  exploratory,
}: Pick<Definition, 'goals' | 'guardrails' | 'exploratory'>): MetricUse[] {
  return [
    ...goals.map((key, at): MetricUse => ({ key, role: 'goal', margin: null, path: ['goals', at] })),
    ...guardrails.map(({ metric, margin }, at): MetricUse => ({
      key: metric,
      role: 'guardrail',
      margin,
      path: ['guardrails', at],
    })),
    ...exploratory.map((key, at): MetricUse => ({
      key,
      role: 'exploratory',
      margin: null,
      path: ['exploratory', at],
    })),
  ];
}
