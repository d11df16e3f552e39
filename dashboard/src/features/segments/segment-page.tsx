import { Box } from '@mantine/core';
import { useQuery, useQueryClient } from '@tanstack/react-query';
import { useNavigate, useParams } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { api, unwrap } from '../../api/client';
import { DialogButton } from '../../ui/dialog-button';
import { countOf } from '../../ui/figures';
import { Loaded } from '../../ui/loaded';
import { Page, Panel, Section } from '../../ui/page';
import { RemovalDialog } from '../../ui/removal';
import { FILLING_MS, FillingStatus, RefreshButton } from '../audiences/filling';
import { ImportForm } from '../imports/import-form';
import { Users } from '../rules/users';
import { SCOPE, useScope } from '../team/scope';
import { SegmentForm } from './segment-form';
import { SEGMENT_API, SEGMENT_PAGE } from './segments';

export function NewSegmentPage(): ReactNode {
  return (
    <Box maw="48rem" mx="auto">
      <Page title="New segment" lead="Nobody is affected until a rule or an experiment names it.">
        <Panel>
          <SegmentForm />
        </Panel>
      </Page>
    </Box>
  );
}

export function SegmentPage(): ReactNode {
  const { key } = useParams({ from: `/session${SEGMENT_PAGE}` });
  const path = { ...useScope().path, key };
  const client = useQueryClient();
  const navigate = useNavigate();
  const queryKey = ['segment', path];
  const query = useQuery({
    queryKey,
    queryFn: () => unwrap(api.GET(SEGMENT_API, { params: { path } })),
    gcTime: 0,
    refetchInterval: ({ state }) => state.data?.filling === null && FILLING_MS,
  });
  const remove = async (): Promise<void> => {
    await unwrap(api.DELETE(SEGMENT_API, { params: { path } }));
    await navigate({ to: `${SCOPE}/audience`, params: path, ignoreBlocker: true });
    client.removeQueries({ queryKey });
  };
  return (
    <Box maw="48rem" mx="auto">
      <Loaded query={query} height={320}>
        {(segment) => (
          <Page
            key={key}
            title={key}
            lead={
              segment.usedBy.length > 0 ? (
                <>
                  A change is live at once in <Users of={segment.usedBy} />.
                </>
              ) : (
                `Nothing uses it yet. In a rule, write segment("${key}").`
              )
            }
            actions={
              <DialogButton label="Delete" size="xs">
                {(close) => (
                  <RemovalDialog
                    title={`Delete ${key}?`}
                    action="Delete segment"
                    remove={remove}
                    onClose={close}
                  >
                    {segment.rule === null ? 'Its list goes with it.' : 'Its condition is lost.'}
                  </RemovalDialog>
                )}
              </DialogButton>
            }
          >
            {segment.filling !== undefined && (
              <Section title="Members" actions={<RefreshButton under="segments" name={key} />}>
                <FillingStatus filling={segment.filling} />
              </Section>
            )}
            {segment.uploaded && (
              <Section
                title="List"
                lead={`It holds ${countOf(segment.size ?? 0, 'id')}. A file with an id on each line, or with a column of ids, replaces them all.`}
              >
                <ImportForm
                  action="Replace the list"
                  start={({ query: options, request }) =>
                    unwrap(
                      api.POST(`${SEGMENT_API}/imports`, { params: { path, query: options }, ...request }),
                    )
                  }
                />
              </Section>
            )}
            <Section title="Definition">
              <SegmentForm latest={segment} />
            </Section>
          </Page>
        )}
      </Loaded>
    </Box>
  );
}
