import { recommend } from '../stats/decision.js';
import { defaultAlpha, isFinal } from '../stats/regime.js';
import { regimeDescriptions } from './explanation.js';
import { findingsOf } from './findings.js';
import { crossoverShare, enrolmentOf, healthOf, withoutStrays } from './health.js';
import { compareMetrics } from './metrics.js';
import type { Observations } from './observations.js';
import type { Report, VariantReport } from './schema.js';
import { summarise } from './summary.js';
import { summariseVariant } from './variant-summary.js';

/** Turns counts and moments into verdicts, recommendations and the sentences that state them. */
export function buildReport(observed: Observations): Report {
  const observations = withoutStrays(observed);
  const { control, mode, crossovers, ended = false } = observations;
  const enrolment = enrolmentOf(observations);
  const health = healthOf(observations, enrolment);
  const { metrics, adjustedLevel } = compareMetrics(observations);

  const variants = enrolment.map((variant): VariantReport => {
    if (variant.key === control) return { ...variant, recommendation: null, summary: null };
    const findings = findingsOf(metrics, variant.key);
    const recommendation = recommend({
      final: isFinal(mode),
      mismatch: !health.sampleRatio.ok,
      crossoverShare: crossoverShare(crossovers, enrolment),
      goals: findings.filter(({ metric }) => metric.role === 'goal').map(({ verdict }) => verdict),
      guardrails: findings.flatMap(({ guardrail }) => guardrail ?? []),
    });
    return {
      ...variant,
      recommendation,
      summary: summariseVariant(variant.key, recommendation, findings, ended),
    };
  });

  return {
    summary: summarise(health, variants, metrics),
    control,
    regime: { mode, alpha: defaultAlpha, adjustedLevel, description: regimeDescriptions[mode] },
    health,
    variants,
    metrics,
  };
}
