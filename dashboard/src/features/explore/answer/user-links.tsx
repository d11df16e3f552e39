import type { ReactNode } from 'react';
import { TextLink } from '../../../ui/links';
import { SCOPE, useScope } from '../../team/scope';
import type { Placed } from '../result/result';

/** Makes a user's id a link to their timeline. */
export function useUserLinks(): (cell: unknown, column: Placed) => ReactNode {
  const { path } = useScope();
  return (cell, { name }) =>
    typeof cell === 'string' && ['userId', 'anonymousId', 'unitId'].includes(name) ? (
      <TextLink to={`${SCOPE}/explore`} params={path} search={{ ask: { kind: 'timeline', user: cell } }}>
        {cell}
      </TextLink>
    ) : undefined;
}
