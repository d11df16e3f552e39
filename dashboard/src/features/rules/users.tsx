import { Fragment, type ReactNode } from 'react';
import type { Schemas } from '../../api/client';
import { TextLink } from '../../ui/links';
import { SCOPE, useScope } from '../team/scope';

const pages = {
  decision: `${SCOPE}/decisions/$key`,
  experiment: `${SCOPE}/experiments/$key`,
  segment: `${SCOPE}/audience/segments/$key`,
} as const;

/** Links to whatever uses a segment or a decision. */
export function Users({ of }: { of: readonly Schemas['Reference'][] }): ReactNode {
  const { path } = useScope();
  return of.map(({ kind, key }, at) => (
    <Fragment key={`${kind} ${key}`}>
      {at > 0 && ', '}
      {kind}{' '}
      <TextLink to={pages[kind]} params={{ ...path, key }} underline="always">
        {key}
      </TextLink>
    </Fragment>
  ));
}
