import { Group, NativeSelect, Stack, Tabs } from '@mantine/core';
import type { ReactNode } from 'react';
import type { LookProps, Result } from './results';
import { Trends } from './trends';
import { useView } from './view';

interface Look {
  key: string;
  label: string;
  Panel: (props: LookProps) => ReactNode;
  /** It is about one metric, which the reader picks. */
  ofMetric?: boolean;
}

const looks: Look[] = [{ key: 'time', label: 'Over time', Panel: Trends, ofMetric: true }];

/** The questions that follow the answer. Each scans events, so only the open one is asked. */
export function CloserLook({ result }: { result: Result }): ReactNode {
  const [view, setView] = useView();
  const { metrics } = result.later ?? result;
  const metric = metrics.find(({ key }) => key === view.goal) ?? metrics[0];
  const { key, Panel, ofMetric } = looks.find((look) => look.key === view.look) ?? looks[0]!;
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
