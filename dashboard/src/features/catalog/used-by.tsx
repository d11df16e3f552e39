import { Text } from '@mantine/core';
import { Fragment, type ReactNode } from 'react';
import { TextLink } from '../../ui/links';
import type { Field } from '../explore/fields';
import { SCOPE, useScope } from '../team/scope';
import { DATASET_PAGE } from './definitions';

const pages = new Map(
  Object.entries({
    board: `${SCOPE}/boards/$key`,
    dataset: DATASET_PAGE,
    segment: `${SCOPE}/audience/segments/$key`,
    experiment: `${SCOPE}/experiments/$key`,
    metric: `${SCOPE}/metrics`,
  } as const),
);

export function UsedBy({ users }: { users: Field['usedBy'] }): ReactNode {
  const { path } = useScope();
  if (users.length === 0)
    return (
      <Text span inherit c="dimmed">
        Nothing
      </Text>
    );
  return users.map(({ kind, key }, at) => {
    const page = pages.get(kind);
    return (
      <Fragment key={`${kind} ${key}`}>
        {at > 0 && ', '}
        {kind}{' '}
        {page ? (
          <TextLink to={page} params={{ ...path, key }} underline="always">
            {key}
          </TextLink>
        ) : (
          key
        )}
      </Fragment>
    );
  });
}
