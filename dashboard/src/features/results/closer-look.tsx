import { Group, NativeSelect, Stack, Tabs } from '@mantine/core';
import type { ReactNode } from 'react';
import { useExperiment } from '../experiments/experiments';
import { BreakdownLook } from './looks/breakdown';
import { DaysLook } from './looks/days';
import { InteractionsLook } from './looks/interactions';
import { WorkingsLook } from './looks/workings';
import type { LookProps, MetricLookProps, Result } from './results';
import { Trends } from './trends';
import { useView } from './view';

interface Look {
  key: string;
  label: string;
  Panel: (props: LookProps) => ReactNode;
  /** It is about one metric, which the reader picks. */
  ofMetric?: boolean;
}

const trends: Look = { key: 'time', label: 'Over time', Panel: Trends, ofMetric: true };
const workings: Look = { key: 'export', label: 'SQL and export', Panel: WorkingsLook };

function ofUnits(key: string, label: string, Panel: (props: MetricLookProps) => ReactNode): Look {
  return {
    key,
    label,
    ofMetric: true,
    Panel: ({ result, metric }) => metric && <Panel result={result} metric={metric} />,
  };
}

/** These need a metric, and units that are not blocks of time. */
const unitLooks = [
  ofUnits('breakdown', 'Breakdown', BreakdownLook),
  ofUnits('days', 'By day', DaysLook),
  ofUnits('others', 'Other experiments', InteractionsLook),
];

/** The questions that follow the answer. Each scans events, so only the open one is asked. */
export function CloserLook({ result }: { result: Result }): ReactNode {
  const [view, setView] = useView();
  const { metrics } = result.later ?? result;
  const metric = metrics.find(({ key }) => key === view.goal) ?? metrics[0];
  const { switchback } = useExperiment();
  const looks = [trends, ...(metric && !switchback ? unitLooks : []), workings];
  const { key, Panel, ofMetric } = looks.find((look) => look.key === view.look) ?? trends;
  return (
    <Tabs
      value={key}
      activateTabWithKeyboard={false}
      onChange={(look) => setView({ look: look ?? undefined })}
    >
      <Group gap="xs" mb="md" mt="xs">
        <Tabs.List aria-label="Look closer" flex="1 1 auto">
          {looks.map((look) => (
            <Tabs.Tab key={look.key} value={look.key} px="sm">
              {look.label}
            </Tabs.Tab>
          ))}
        </Tabs.List>
        {ofMetric && metrics.length > 1 && (
          <NativeSelect
            aria-label="Metric"
            size="xs"
            maw="14rem"
            data={metrics.map((each) => ({ value: each.key, label: each.name }))}
            value={metric?.key}
            onChange={({ target }) => setView({ goal: target.value })}
          />
        )}
      </Group>
      <Tabs.Panel value={key}>
        <Stack gap="lg">
          <Panel result={result} metric={metric} />
        </Stack>
      </Tabs.Panel>
    </Tabs>
  );
}
