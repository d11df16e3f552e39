import { Stack, Text } from '@mantine/core';
import { useDebouncedCallback } from '@mantine/hooks';
import { keepPreviousData, skipToken, useQuery } from '@tanstack/react-query';
import { useSearch } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import { api, type Reply, unwrap } from '../../api/client';
import { useUrlState } from '../../shell/url-state';
import { faultsOf } from '../../ui/faults';
import { Page, Section } from '../../ui/page';
import { ProblemAlert } from '../../ui/problem-alert';
import { Remark } from '../../ui/remark';
import { Odds } from '../results/metrics/odds';
import { MetricTable } from '../results/metrics/table';
import { RecommendationBadge } from '../results/recommendation';
import { SCOPE } from '../team/scope';
import { NumberFields } from './number-fields';
import { type Numbers, summaryOf } from './numbers';

function Answer({ report }: { report: Reply<'SummaryController_report'> }): ReactNode {
  const { summary, health, regime } = report;
  return (
    <Section title="Answer" badge={<RecommendationBadge result={report} />}>
      <Text role="status" fz={{ base: 'md', sm: 'xl' }} fw={500} lh={1.45} className="wraps">
        {summary}
      </Text>
      {health.warnings.length > 0 && (
        <Stack component="ul" gap="xs" className="remarks">
          {health.warnings.map((warning) => (
            <Remark key={warning} tone="warning">
              {warning}
            </Remark>
          ))}
        </Stack>
      )}
      <MetricTable label="Comparisons" report={report} />
      <Odds report={report} open />
      <Text size="xs" c="dimmed">
        {regime.description}
      </Text>
    </Section>
  );
}

/** The answer is that of the URL, which follows the typing after a pause. */
export function CalculatorPage(): ReactNode {
  const { variants = [{}, {}], ...choices } = useSearch({ from: `/session${SCOPE}/calculator` });
  const linked: Numbers = { ...choices, variants };
  const [typed, setTyped] = useState<Numbers>();
  const [, setUrl] = useUrlState();
  const settle = useDebouncedCallback(async (numbers: Numbers) => {
    await setUrl(numbers);
    setTyped((latest) => (latest === numbers ? undefined : latest));
  }, 300);
  const change = (part: Partial<Numbers>): void => {
    const numbers = { ...(typed ?? linked), ...part };
    setTyped(numbers);
    settle(numbers);
  };

  const body = summaryOf(linked);
  const { data, error } = useQuery({
    queryKey: ['summary', body],
    queryFn: body ? () => unwrap(api.POST('/api/v1/statistics/summary', { body })) : skipToken,
    placeholderData: keepPreviousData,
    staleTime: Infinity,
  });
  const faults = error ? faultsOf(error) : {};
  const isBeside = Object.keys(faults).some((path) => path.startsWith('variants.'));
  return (
    <Page
      title="Calculator"
      lead="Is a difference real? Give the totals of a finished test, such as 98 of 100 against 95 of 100. The link to this page keeps them."
    >
      <Section title="Totals">
        <NumberFields numbers={typed ?? linked} faults={faults} onChange={change} />
        {!isBeside && <ProblemAlert error={error} />}
      </Section>
      {body && data ? (
        <Answer report={data} />
      ) : (
        <Section title="Answer" lead="It appears as soon as every figure is there." />
      )}
    </Page>
  );
}
