import { Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { countOf, listOf } from '../../../ui/figures';
import { formatMean } from '../effects';
import type { Goal } from '../results';

/** Where there are several variants, the least saving. One under 1% is not worth a sentence. */
function savingOf(metric: Goal, control: string): string | false {
  const adjusted = metric.comparisons.flatMap(({ variant, adjustment }) =>
    adjustment ? { variant, ...adjustment } : [],
  );
  const percent = Math.floor(100 * Math.min(...adjusted.map(({ varianceSaved }) => varianceSaved)));
  if (!adjusted[0] || percent < 1) return false;
  const plain = [{ variant: control, mean: adjusted[0].controlMean }, ...adjusted].map(
    ({ variant, mean }) => `${formatMean(mean, metric)} in ${variant}`,
  );
  return `Allowing for what each unit did before its exposure saved ${percent}% of the traffic. Without that it is ${listOf(plain)}.`;
}

function notesOn(metric: Goal, control: string): string {
  const { cap, pending, comparisons } = metric;
  const explanations = comparisons.flatMap(({ variant, explanation }) =>
    explanation ? (comparisons.length > 1 ? `For ${variant}: ` : '') + explanation : [],
  );
  return [
    ...explanations,
    pending > 0 &&
      `${countOf(pending, 'unit')} ${pending === 1 ? 'is still inside its' : 'are still inside their'} window, and left out until it closes.`,
    savingOf(metric, control),
    cap !== null && `Each unit’s total is capped at ${formatMean(cap, metric)}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** Why a figure is missing, or is not the plain average of all units. */
export function Notes({ metrics, control }: { metrics: readonly Goal[]; control: string }): ReactNode {
  const notes = metrics
    .map((metric) => ({ ...metric, text: notesOn(metric, control) }))
    .filter(({ text }) => text);
  if (notes.length === 0) return null;
  return (
    <Stack component="ul" gap={4} className="remarks wraps" style={{ listStyle: 'none' }}>
      {notes.map(({ key, name, text }) => (
        <Text key={key} component="li" size="xs" c="dimmed">
          <Text span inherit fw={600} c="var(--mantine-color-text)">
            {name}:
          </Text>{' '}
          {text}
        </Text>
      ))}
    </Stack>
  );
}
