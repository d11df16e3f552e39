import type { GuardrailState } from './guardrail.js';

export const verdicts = ['better', 'worse', 'flat', 'no_verdict'] as const;

export const recommendations = [
  'unhealthy',
  'roll_back',
  'ship',
  'keep_running',
  'no_difference',
  'inconclusive',
] as const;

export type Verdict = (typeof verdicts)[number];
export type Recommendation = (typeof recommendations)[number];

export interface Evidence {
  final: boolean;
  mismatch: boolean;
  /** Of all units, the fraction seen in more than one variant. */
  crossoverShare: number;
  goals: readonly Verdict[];
  guardrails: readonly GuardrailState[];
}

export const crossoverLimit = 0.01;

export function recommend({ final, mismatch, crossoverShare, goals, guardrails }: Evidence): Recommendation {
  if (mismatch || crossoverShare > crossoverLimit) return 'unhealthy';
  if (guardrails.includes('breached') || goals.includes('worse')) return 'roll_back';
  if (goals.includes('better') && !guardrails.includes('open')) return 'ship';
  if (!final) return 'keep_running';
  return goals.length > 0 && goals.every((goal) => goal === 'flat') ? 'no_difference' : 'inconclusive';
}
