import { NativeSelect, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { countOf } from '../../../ui/figures';
import { Loaded } from '../../../ui/loaded';
import { Section } from '../../../ui/page';
import { useExperiment } from '../../experiments/experiments';
import { formatP } from '../effects';
import { Figure } from '../metrics/figure';
import { rowsOf } from '../metrics/rows';
import { ComparisonTable, faultOf } from '../metrics/table';
import type { MetricLookProps } from '../results';
import { useView } from '../view';
import { type Breakdown, useBreakdown, useDimensions } from './looks';

export function BreakdownLook(props: MetricLookProps): ReactNode {
  const [view] = useView();
  const dimensions = useDimensions(props.result);
  return (
    <Loaded query={dimensions}>
      {(names) => {
        const blamed = props.result.health.findings.find(({ dimension }) => dimension)?.dimension;
        const by = view.by ?? blamed ?? names[0];
        if (by === undefined) return <NoAttributes />;
        return <BreakdownSection {...props} by={by} names={names.includes(by) ? names : [...names, by]} />;
      }}
    </Loaded>
  );
}

function NoAttributes(): ReactNode {
  const { dimensions } = useExperiment();
  const advice =
    dimensions.length > 0
      ? `Pass ${dimensions.join(', ')} in the context when you ask for a variant`
      : 'Edit the experiment to name its dimensions';
  return (
    <Section
      title="Breakdown"
      lead={`The exposures carry no attribute to break the result down by. ${advice}, and new units will appear here.`}
    />
  );
}

function LevelTable({
  breakdown,
  result,
  metric,
  variant,
}: MetricLookProps & { breakdown: Breakdown; variant: string }): ReactNode {
  const { levels, dimension, control } = breakdown;
  const rows = levels.flatMap((level) =>
    rowsOf(level.metrics)
      .filter((row) => row.metric.key === metric.key && row.variant === variant)
      .map((row) => ({
        ...row,
        // A guardrail is judged on all the units, so here it reads as any other metric.
        guardrail: null,
        metric: { ...row.metric, margin: null },
        level,
        fault: level.sampleRatio.ok
          ? faultOf(result.health)
          : 'These units are not split as the weights say.',
      })),
  );
  return (
    <ComparisonTable
      label={`${variant} against ${control}, by ${dimension}`}
      control={control}
      rows={rows}
      first={{
        title: `By ${dimension}`,
        cell: ({ level }) => (
          <Figure note={countOf(level.units, 'unit')}>{level.value ?? `No ${dimension}`}</Figure>
        ),
      }}
    />
  );
}

function remarkOf({ p, adjustedP, differs, variant }: Breakdown['heterogeneity'][number]): string {
  if (p === null || adjustedP === null) return `Fewer than two rows have a verdict for ${variant}.`;
  const finding = differs ? 'differs' : 'does not clearly differ';
  return `The effect of ${variant} ${finding} between the rows (${formatP(adjustedP)}).`;
}

function BreakdownSection({
  result,
  metric,
  by,
  names,
}: MetricLookProps & { by: string; names: string[] }): ReactNode {
  const [, setView] = useView();
  const breakdown = useBreakdown(result, by);
  const picker = (
    <NativeSelect
      aria-label="Break down by"
      size="xs"
      maw="14rem"
      data={names}
      value={by}
      onChange={({ target }) => setView({ by: target.value })}
    />
  );
  return (
    <Section title="Breakdown" lead={breakdown.data?.summary} actions={picker}>
      <Loaded query={breakdown} height={240}>
        {(data) =>
          data.heterogeneity
            .filter((test) => test.metric === metric.key)
            .map((test) => (
              <Stack key={test.variant} gap="xs">
                <LevelTable breakdown={data} result={result} metric={metric} variant={test.variant} />
                {result.health.ok && <Text size="sm">{remarkOf(test)}</Text>}
              </Stack>
            ))
        }
      </Loaded>
      <Text size="xs" c="dimmed">
        {metric.name}, with each unit under the value that it had at its first exposure. The ranges allow for
        the number of rows. A verdict in one row and none in another does not show that they differ.
      </Text>
    </Section>
  );
}
