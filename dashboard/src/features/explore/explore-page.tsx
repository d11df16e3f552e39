import type { ReactNode } from 'react';
import { Loaded } from '../../ui/loaded';
import { Page } from '../../ui/page';
import { useCatalog } from './datasets';
import { Workspace } from './workspace';

export function ExplorePage(): ReactNode {
  return (
    <Page title="Explore">
      <Loaded query={useCatalog()} height={480}>
        {({ datasets }) => <Workspace catalog={datasets} />}
      </Loaded>
    </Page>
  );
}
