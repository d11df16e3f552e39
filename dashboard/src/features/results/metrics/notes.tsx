import { Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { countOf, listOf } from '../../../ui/figures';
import { Remark } from '../../../ui/remark';
import { formatMean } from '../effects';
import type { Goal } from '../results';

/** Where there are several variants, the least. */
function percentSaved({ comparisons }: Goal): number {
  const savings = comparisons.flatMap(({ adjustment }) => adjustment?.varianceSaved ?? []);
  return savings.length > 0 ? Math.floor(100 * Math.min(...savings)) : 0;
}

function savingsOf(metrics: readonly Goal[]): string[] {
  if (metrics.every(({ comparisons }) => comparisons.every(({ adjustment }) => !adjustment))) return [];
  const savings = metrics
    .filter((metric) => percentSaved(metric) > 0)
    .map((metric) => `${percentSaved(metric)}% of the traffic for ${metric.name}`);
  const saved = savings.length > 0 ? listOf(savings) : 'under 1% of the traffic';
  return [`The figures allow for what each unit did before its exposure, which saved ${saved}.`];
}

function limitsOf(metric: Goal): string[] {
  const { name, cap, pending } = metric;
  return [
    cap !== null && `Each unit’s ${name} is capped at ${formatMean(cap, metric)}, in all variants alike.`,
    pending > 0 &&
      `${countOf(pending, 'unit')} ${pending === 1 ? 'is' : 'are'} still inside the window of ${name}, and will count once it closes.`,
  ].filter((note) => note !== false);
}

/** Why these figures are not the plain averages of all units. */
export function Notes({ metrics }: { metrics: readonly Goal[] }): ReactNode {
  const notes = [...savingsOf(metrics), ...metrics.flatMap(limitsOf)];
  if (notes.length === 0) return null;
  return (
    <Stack component="ul" gap={6} className="remarks">
      {notes.map((note, at) => (
        <Remark key={at} tone="note">
          {note}
        </Remark>
      ))}
    </Stack>
  );
}
