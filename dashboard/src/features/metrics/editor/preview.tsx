import { Group, Loader, NativeSelect, Paper, Skeleton, Stack, Text, Title } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { countOf } from '../../../ui/figures';
import { Remark } from '../../../ui/remark';
import { Time } from '../../../ui/time';
import { useExperiments } from '../../experiments/experiments';
import { formatMean } from '../../results/effects';
import { useScope } from '../../team/scope';
import { describeMetric } from '../description';
import { type Metric, termsOf } from '../metrics';
import { missingParts } from './faults';
import { kinds } from './kinds';
import { type Preview, usePreview } from './use-preview';
import { measureOf, type Values } from './values';

function Findings({ preview, unit }: { preview: Preview; unit: string }): ReactNode {
  const { metric, from, value, units, events, pending, skippedValues, cap } = preview;
  const { environment } = useScope().path;
  const hasRows = termsOf(metric).some(({ dataset }) => dataset);
  const noun = hasRows ? 'row' : 'event';
  const since = <Time at={from} precision="day" />;
  if (units + pending === 0)
    return (
      <Text size="sm">
        No event with a {unit} has arrived in {environment} since {since}. You can save the metric before its
        events come.
      </Text>
    );
  return (
    <>
      <div>
        <Text fz="2rem" fw={600} lh={1.2}>
          {formatMean(value, { type: kinds[metric.kind].isShare ? 'proportion' : 'mean' })}
        </Text>
        <Text size="sm">{describeMetric(metric)}.</Text>
      </div>
      <Text size="xs" c="dimmed">
        From {countOf(events, noun)} and the {countOf(units, 'unit')} active in {environment} since {since},
        as if each had been exposed at its first event of any kind.
      </Text>
      <Stack component="ul" gap="xs" className="remarks">
        {events === 0 && units > 0 && (
          <Remark tone="warning">
            No {noun} counts. Check {hasRows ? 'the dataset’s ids and times' : 'the name of the event'}, and
            any filter or window.
          </Remark>
        )}
        {skippedValues > 0 && (
          <Remark tone="warning">
            The {hasRows ? 'value' : 'property'} is missing or not a number on {countOf(skippedValues, noun)}.
          </Remark>
        )}
        {cap !== null && <Remark tone="note">The cap comes to {formatMean(cap, { type: 'mean' })}.</Remark>}
        {pending > 0 && (
          <Remark tone="note">It leaves out {countOf(pending, 'unit')} whose window is still open.</Remark>
        )}
      </Stack>
    </>
  );
}

function Measured({ metric, unit }: { metric: Metric; unit: string }): ReactNode {
  const { data, error, isPlaceholderData } = usePreview(metric, unit);
  if (error)
    return (
      <ul className="remarks preformatted">
        <Remark tone="error">{error.problem?.faults?.[0]?.message ?? error.message}</Remark>
      </ul>
    );
  if (!data) return <Skeleton height={96} role="progressbar" aria-label="Loading" />;
  return (
    <Stack gap="sm" pos="relative" opacity={isPlaceholderData ? 0.5 : 1} aria-busy={isPlaceholderData}>
      {isPlaceholderData && <Loader size="xs" pos="absolute" top={8} right={0} />}
      <Findings preview={data} unit={unit} />
    </Stack>
  );
}

export function PreviewPanel({ values }: { values: Values }): ReactNode {
  const units = useUnits();
  const [chosen, setUnit] = useState<string>();
  const unit = chosen ?? units[0]!;
  const [missing] = Object.values(missingParts(values));
  return (
    <Paper component="section" aria-label="Preview" withBorder p="md" bg="var(--page)" pos="sticky" top={72}>
      <Group justify="space-between" gap="xs" mb="sm">
        <Title order={3}>Preview</Title>
        <NativeSelect
          aria-label="Unit of the preview"
          size="xs"
          maw="9rem"
          data={units}
          value={unit}
          onChange={({ target }) => setUnit(target.value)}
        />
      </Group>
      <div role="status">
        {missing ? (
          <Text size="sm" c="dimmed">
            {missing}, and the metric is worked out here from your latest events.
          </Text>
        ) : (
          <Measured metric={measureOf(values)} unit={unit} />
        )}
      </div>
    </Paper>
  );
}

/** Those of the experiments come first, since the metric is for them. */
function useUnits(): string[] {
  const used = useExperiments().data?.map(({ unit }) => unit) ?? [];
  return [...new Set([...used, 'userId', 'anonymousId'])];
}
