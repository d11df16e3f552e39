import { Button, EmptyState } from '@mantine/core';
import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { ButtonLink } from '../../ui/links';
import { SCOPE, useScope } from '../team/scope';
import type { BuilderProps } from './builder/placing';
import { withRange } from './question/defaults';

export const prompts = {
  trend: '',
  funnel: 'Add at least two steps, in the order in which people take them.',
  retention: 'Choose the event that starts a cohort, and the one that counts as coming back.',
  histogram: 'Choose a number, or drag one here, to see how its values are spread.',
  timeline: 'Type an id to see everything that this person did, newest first.',
};

export function EmptyAnswer({ question, dataset, onChange }: BuilderProps): ReactNode {
  const { path } = useScope();
  const { kind, range, filters, event, user } = question;
  if (kind === 'timeline')
    return (
      <EmptyState
        py="xl"
        icon={<SearchX />}
        title={`Nothing is known of “${user}”`}
        description="Ids are matched exactly, in upper and lower case too."
      />
    );
  const isNarrowed = filters.length > 0 || event !== '';
  return (
    <EmptyState
      py="xl"
      icon={<SearchX />}
      title={isNarrowed ? 'No rows match' : `No ${dataset.key} ${range ? 'in this period' : 'yet'}`}
    >
      <EmptyState.Actions>
        {range && (
          <Button variant="default" onClick={() => onChange(withRange(question, dataset, ''))}>
            Look at all time
          </Button>
        )}
        {isNarrowed ? (
          <Button variant="default" onClick={() => onChange({ filters: [], event: '' })}>
            Remove the filters
          </Button>
        ) : (
          dataset.key === 'events' && (
            <ButtonLink to={`${SCOPE}/events`} params={path} variant="default">
              See what arrives
            </ButtonLink>
          )
        )}
      </EmptyState.Actions>
    </EmptyState>
  );
}
