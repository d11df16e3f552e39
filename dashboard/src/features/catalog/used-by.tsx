import { Anchor, Popover, Stack, Text } from '@mantine/core';
import { Fragment, type ReactNode } from 'react';
import { countOf } from '../../ui/figures';
import { TextLink } from '../../ui/links';
import { BOARD_PAGE } from '../boards/boards';
import type { Field } from '../explore/fields';
import { SCOPE, useScope } from '../team/scope';
import { DATASET_PAGE } from './definitions';

type User = Field['usedBy'][number];

const pages = new Map(
  Object.entries({
    board: BOARD_PAGE,
    computed: `${SCOPE}/audience/computed`,
    dataset: DATASET_PAGE,
    experiment: `${SCOPE}/experiments/$key`,
    metric: `${SCOPE}/metrics`,
    segment: `${SCOPE}/audience/segments/$key`,
  } as const),
);

function Name({ user: { kind, key } }: { user: User }): ReactNode {
  const { path } = useScope();
  const page = pages.get(kind);
  return page ? (
    <TextLink to={page} params={{ ...path, key }} underline="always">
      {key}
    </TextLink>
  ) : (
    <span>{key}</span>
  );
}

function Several({ noun, users }: { noun: string; users: User[] }): ReactNode {
  return (
    <Popover position="bottom-start" shadow="md" trapFocus returnFocus>
      <Popover.Target>
        <Anchor component="button" type="button" inherit underline="always">
          {countOf(users.length, noun)}
        </Anchor>
      </Popover.Target>
      <Popover.Dropdown mah="50vh" maw="90vw" style={{ overflowY: 'auto' }}>
        <Stack gap={4} fz="sm" className="wraps">
          {users.map((user) => (
            <Name key={user.key} user={user} />
          ))}
        </Stack>
      </Popover.Dropdown>
    </Popover>
  );
}

export function UsedBy({ users }: { users: User[] }): ReactNode {
  if (users.length === 0)
    return (
      <Text span inherit c="dimmed">
        Nothing
      </Text>
    );
  return [...new Set(users.map(({ kind }) => kind))].map((kind, at) => {
    const alike = users.filter((user) => user.kind === kind);
    const noun = kind === 'computed' ? 'computed attribute' : kind;
    return (
      <Fragment key={kind}>
        {at > 0 && ', '}
        {alike.length > 1 ? (
          <Several noun={noun} users={alike} />
        ) : (
          <>
            {noun} <Name user={alike[0]!} />
          </>
        )}
      </Fragment>
    );
  });
}
