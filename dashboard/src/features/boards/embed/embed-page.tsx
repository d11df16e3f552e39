import { Container, EmptyState } from '@mantine/core';
import { useHash } from '@mantine/hooks';
import { useQuery } from '@tanstack/react-query';
import { Unlink } from 'lucide-react';
import type { ReactNode } from 'react';
import { api, unwrap } from '../../../api/client';
import { every } from '../../../api/query-client';
import { Loaded } from '../../../ui/loaded';
import { headersOf, linkSource } from '../view/source';
import { SharedBoard } from './shared-board';
import { SharedResults } from './shared-results';

/** The token is in the fragment, which no server or proxy logs. A new one takes over without a reload. */
export function EmbedPage(): ReactNode {
  const token = useHash({ getInitialValueInEffect: false })[0].slice(1);
  const shared = useQuery({
    queryKey: ['shared', token],
    queryFn: () => unwrap(api.GET('/api/v1/shared', { headers: headersOf(token) })),
    refetchInterval: every(60),
  });
  if (shared.error?.isRefusal)
    return (
      <EmptyState
        role="alert"
        py={64}
        px="md"
        icon={<Unlink />}
        title="Nothing to show"
        description={shared.error.message}
      />
    );
  return (
    <Container
      component="main"
      size="xl"
      p={shared.data?.board?.name === null ? 0 : 'md'}
      fluid={shared.data?.board?.name === null}
    >
      <Loaded query={shared} height={240}>
        {({ board, experiment, timeZone }) =>
          board ? (
            <SharedBoard key={token} board={board} source={linkSource(token, timeZone)} />
          ) : (
            experiment && <SharedResults {...experiment} timeZone={timeZone} />
          )
        }
      </Loaded>
    </Container>
  );
}
