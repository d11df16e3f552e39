import type { ReactNode } from 'react';
import { useUrlState } from '../../../shell/url-state';
import { ButtonLink } from '../../../ui/links';
import { DECISION_PAGE, type Situation, useDecisionPath } from '../decisions';

export const TRY_IT = 'try-it';

/** Opens a situation in the try-it panel. */
export function TryLink({ situation }: { situation: Situation }): ReactNode {
  const [{ draft, view }] = useUrlState();
  return (
    <ButtonLink
      to={DECISION_PAGE}
      params={useDecisionPath()}
      search={{ draft, view, try: situation }}
      hash={TRY_IT}
      hashScrollIntoView={{ block: 'nearest' }}
      resetScroll={false}
      size="compact-xs"
      variant="light"
      flex="none"
    >
      Try it
    </ButtonLink>
  );
}
