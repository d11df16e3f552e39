import { Badge, Stack } from '@mantine/core';
import { CircleDashed, Minus, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { DataTable } from '../../../ui/data-table';
import { countOf } from '../../../ui/figures';
import { TextLink } from '../../../ui/links';
import { Loaded } from '../../../ui/loaded';
import { Section } from '../../../ui/page';
import { EXPERIMENT_PAGE, useExperimentPath } from '../../experiments/experiments';
import { formatMean, formatP } from '../effects';
import { Figure } from '../metrics/figure';
import type { Goal, MetricLookProps } from '../results';
import { type Interactions, useInteractions } from './looks';

type Other = Interactions['experiments'][number];

function Finding({ adjustedP, interacts }: Other): ReactNode {
  const [label, color, Icon] = interacts
    ? ['Interacts', 'orange', TriangleAlert]
    : adjustedP === null
      ? ['Too little data', 'gray', CircleDashed]
      : ['No sign', 'gray', Minus];
  return (
    <Figure note={adjustedP !== null && formatP(adjustedP)}>
      <Badge color={color} leftSection={<Icon size={11} />}>
        {label}
      </Badge>
    </Figure>
  );
}

function Means({ cells, metric }: { cells: Other['cells']; metric: Goal }): ReactNode {
  return (
    <Stack gap={2}>
      {[...new Set(cells.map(({ otherVariant }) => otherVariant))].map((other) => (
        <div key={other}>
          With <b>{other}</b>:{' '}
          {cells
            .filter(({ otherVariant }) => otherVariant === other)
            .map(({ variant, mean }) => `${variant} ${formatMean(mean, metric)}`)
            .join(', ')}
        </div>
      ))}
    </Stack>
  );
}

export function InteractionsLook({ result, metric }: MetricLookProps): ReactNode {
  const path = useExperimentPath();
  const query = useInteractions(result, metric.key);
  return (
    <Section title="Other experiments" lead={query.data?.summary}>
      <Loaded query={query} height={120}>
        {({ experiments }) =>
          experiments.length > 0 && (
            <DataTable
              label="Experiments with units in common"
              rows={experiments}
              rowKey={({ key }) => key}
              columns={[
                {
                  title: 'Experiment',
                  width: '28%',
                  cell: ({ key, units }) => (
                    <Figure note={`${countOf(units, 'unit')} in both`}>
                      <TextLink to={EXPERIMENT_PAGE} params={{ ...path, key }}>
                        {key}
                      </TextLink>
                    </Figure>
                  ),
                },
                {
                  title: `${metric.name} in this experiment`,
                  wide: true,
                  cell: ({ cells }) => <Means cells={cells} metric={metric} />,
                },
                { title: 'Interaction', width: '18%', cell: (other) => <Finding {...other} /> },
              ]}
            />
          )
        }
      </Loaded>
    </Section>
  );
}
