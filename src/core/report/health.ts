import { crossoverLimit } from '../stats/decision.js';
import { sum } from '../stats/moments.js';
import { isFinal } from '../stats/regime.js';
import { sampleRatio } from '../stats/sample-ratio.js';
import { countOf, formatCount, formatPercent, listOf } from './figures.js';
import { imbalancesOf, imbalanceWarning } from './imbalance.js';
import type { Observations } from './observations.js';
import type { Health, HealthFinding, VariantReport } from './schema.js';

export type Enrolment = Pick<VariantReport, 'key' | 'units' | 'expectedShare'>;

const namedUnknownVariants = 10;

/** Nobody is assigned to a variant of weight 0, so units found there move to the unknown variants. */
export function withoutStrays(observations: Observations): Observations {
  const { variants, periods, unknownVariants } = observations;
  const strays = variants.map((key, position) => ({
    key,
    units: sum(periods.map(({ weights, cells }) => (weights[position] ? 0 : (cells[position]?.units ?? 0)))),
  }));
  return {
    ...observations,
    periods: periods.map(({ weights, cells }) => ({
      weights,
      cells: cells.map((cell, position) => (weights[position] ? cell : { units: 0, samples: [] })),
    })),
    unknownVariants: [...unknownVariants, ...strays.filter(({ units }) => units > 0)],
  };
}

export function enrolmentOf({ variants, periods }: Observations): Enrolment[] {
  const sizes = periods.map(({ cells }) => sum(cells.map(({ units }) => units)));
  const periodShare = (period: number): number =>
    sum(sizes) > 0 ? (sizes[period] ?? 0) / sum(sizes) : 1 / periods.length;
  return variants.map((key, position) => ({
    key,
    units: sum(periods.map(({ cells }) => cells[position]?.units ?? 0)),
    expectedShare: sum(
      periods.map(({ weights }, period) => (periodShare(period) * (weights[position] ?? 0)) / sum(weights)),
    ),
  }));
}

export function crossoverShare(crossovers: number, enrolment: readonly Enrolment[]): number {
  return crossovers === 0 ? 0 : crossovers / (crossovers + sum(enrolment.map(({ units }) => units)));
}

function mismatchWarning(enrolment: readonly Enrolment[]): string {
  const total = sum(enrolment.map(({ units }) => units));
  const splits = enrolment.map(
    ({ key, units, expectedShare }) =>
      `${key} has ${countOf(units, 'unit')} (${formatCount(expectedShare * total)} expected)`,
  );
  return `Sample ratio mismatch: ${listOf(splits)}. Check the weights, and whether one variant loses exposures.`;
}

function crossoverWarning(crossovers: number, share: number): string {
  const excluded = `${countOf(crossovers, 'unit')} excluded: seen in two variants.`;
  if (share <= crossoverLimit) return excluded;
  return `${excluded} That is ${formatPercent(share)} of all units, enough to bias the result. Check that a unit keeps its id and its variant.`;
}

function unknownWarning(unknown: Health['unknownVariants']): string {
  const named = unknown
    .slice(0, namedUnknownVariants)
    .map(({ key, units }) => `"${key}" (${formatCount(units)})`);
  const rest = unknown.length > named.length ? [countOf(unknown.length - named.length, 'other')] : [];
  const total = countOf(sum(unknown.map(({ units }) => units)), 'unit');
  return `${total} excluded: in a variant that is unknown or has no weight: ${listOf([...named, ...rest])}. Check the variant's spelling and letter case where it is recorded.`;
}

export function sampleRatioOf({ periods, mode }: Observations): Health['sampleRatio'] {
  const final = isFinal(mode);
  const splits = periods.map(({ weights, cells }) => ({ weights, counts: cells.map(({ units }) => units) }));
  const { sequentialP, chiSquareP, mismatch } = sampleRatio(splits, final);
  return { p: (final ? chiSquareP : null) ?? sequentialP, ok: !mismatch };
}

export function healthOf(observations: Observations, enrolment: readonly Enrolment[]): Health {
  const { crossovers, unknownVariants } = observations;
  const split = sampleRatioOf(observations);
  const share = crossoverShare(crossovers, enrolment);
  const imbalances = imbalancesOf(observations);
  const findings: HealthFinding[] = [];
  if (!split.ok)
    findings.push({ code: 'sample-ratio', severity: 'error', message: mismatchWarning(enrolment) });
  if (crossovers > 0) {
    const severity = share > crossoverLimit ? 'error' : 'note';
    findings.push({ code: 'crossovers', severity, message: crossoverWarning(crossovers, share) });
  }
  if (unknownVariants.length > 0)
    findings.push({
      code: 'unknown-variants',
      severity: 'warning',
      message: unknownWarning(unknownVariants),
    });
  if (imbalances.length > 0)
    findings.push({ code: 'imbalance', severity: 'warning', message: imbalanceWarning(imbalances) });
  return {
    ok: findings.every(({ severity }) => severity !== 'error'),
    sampleRatio: split,
    crossovers,
    unknownVariants,
    imbalances,
    findings,
    warnings: findings.map(({ message }) => message),
  };
}
