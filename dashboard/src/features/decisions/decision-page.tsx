import { useQuery } from '@tanstack/react-query';
import { Link, Outlet } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { DialogButton } from '../../ui/dialog-button';
import { Loaded } from '../../ui/loaded';
import { Page } from '../../ui/page';
import { TabBar, tabLink } from '../../ui/tab-bar';
import { PromoteDialog } from './change/promote-dialog';
import { WithWorkingCopy } from './change/with-working-copy';
import { useWorkingCopy } from './change/working-copy';
import { DECISION_PAGE, DecisionContext, decisionQuery, useDecision, useDecisionPath } from './decisions';
import { DeleteDialog } from './delete-dialog';
import { OffSwitch } from './off-switch';
import { StateBadge } from './state-badge';

const tabs = [
  { label: 'Rules', to: DECISION_PAGE },
  { label: 'Settings', to: `${DECISION_PAGE}/settings` },
  { label: 'Review', to: `${DECISION_PAGE}/review` },
  { label: 'History', to: `${DECISION_PAGE}/history` },
  { label: 'Log', to: `${DECISION_PAGE}/log` },
  { label: 'Set-up', to: `${DECISION_PAGE}/setup` },
] as const;

export function DecisionPage(): ReactNode {
  return (
    <Loaded query={useQuery(decisionQuery(useDecisionPath()))} height={320}>
      {(decision) => (
        <DecisionContext key={decision.key} value={decision}>
          <WithWorkingCopy>
            <Frame />
          </WithWorkingCopy>
        </DecisionContext>
      )}
    </Loaded>
  );
}

function Frame(): ReactNode {
  const decision = useDecision();
  const path = useDecisionPath();
  const { content, draft } = useWorkingCopy();
  const { name, description } = decision.live ?? content;
  return (
    <Page
      title={name ?? decision.key}
      badge={<StateBadge decision={decision} />}
      lead={description}
      actions={
        <>
          <DialogButton label="Delete" size="xs">
            {(close) => <DeleteDialog onClose={close} />}
          </DialogButton>
          {decision.live && (
            <DialogButton label="Promote" size="xs">
              {(close) => <PromoteDialog onClose={close} />}
            </DialogButton>
          )}
          <OffSwitch decision={decision} />
        </>
      }
    >
      <TabBar label="Decision">
        {tabs.map(({ label, to }) => (
          <Link key={to} to={to} params={path} search={{ draft: draft?.id }} {...tabLink}>
            {label}
          </Link>
        ))}
      </TabBar>
      <Outlet />
    </Page>
  );
}
