import { Button } from '@mantine/core';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { fieldOf } from '../fields';
import { aggregates, type Measure } from '../question/question';
import type { BuilderProps } from './placing';
import { Chip, Choice, Shelf } from './shelf';

const words = {
  count: 'Count of',
  distinct: 'Distinct',
  sum: 'Sum of',
  mean: 'Mean of',
  median: 'Median of',
  p95: '95th percentile of',
  min: 'Least',
  max: 'Greatest',
};

export function Measures(props: BuilderProps): ReactNode {
  const { question, dataset, onChange } = props;
  const { measures } = question;
  const { userId } = dataset.units;
  const usual: [string, Measure][] = [['Count', { aggregate: 'count' }]];
  if (userId) usual.push(['Users', { aggregate: 'distinct', field: userId }]);
  return (
    <Shelf {...props} name="measures" title="Measures">
      {measures.map(({ field, aggregate }, at) => (
        <Chip
          key={at}
          name={field ?? 'the count'}
          onRemove={() => onChange({ measures: measures.toSpliced(at, 1) })}
        >
          {field && aggregate && (
            <Choice
              label={`Aggregate of ${field}`}
              value={aggregate}
              options={fieldOf(dataset, field)?.type === 'number' ? aggregates : aggregates.slice(0, 2)}
              textOf={(option) => words[option]}
              onChange={(next) => onChange({ measures: measures.with(at, { field, aggregate: next }) })}
            />
          )}
          <span>{field ?? `Count of ${dataset.key}`}</span>
        </Chip>
      ))}
      {usual
        .filter(([, measure]) => !measures.some(({ field }) => field === measure.field))
        .map(([title, measure]) => (
          <Button
            key={title}
            size="compact-sm"
            variant="subtle"
            fw={500}
            leftSection={<Plus size={14} />}
            onClick={() => onChange({ measures: [...measures, measure] })}
          >
            {title}
          </Button>
        ))}
    </Shelf>
  );
}
