import { createRootRoute, createRoute, createRouter } from '@tanstack/react-router';
import { EventsPage } from './features/events/events-page';
import { CreatePage } from './features/experiments/create-page';
import { EditPage } from './features/experiments/edit-page';
import { ExperimentPage } from './features/experiments/experiment-page';
import { ExperimentsPage } from './features/experiments/experiments-page';
import { statuses } from './features/experiments/status';
import { MetricsPage } from './features/metrics/metrics-page';
import { ResultsTab } from './features/results/results-tab';
import { SetupTab } from './features/results/setup-tab';
import { NewProjectPage } from './features/team/new-project-page';
import { OwnerPage } from './features/team/owner-page';
import { SCOPE } from './features/team/scope';
import { SessionGate } from './features/team/session-gate';
import { ChangesTab } from './features/team/settings/changes-tab';
import { KeysTab } from './features/team/settings/keys-tab';
import { ProjectTab } from './features/team/settings/project-tab';
import { SettingsPage } from './features/team/settings/settings-page';
import { TokensTab } from './features/team/settings/tokens-tab';
import { Crashed, NotFound } from './shell/dead-ends';
import { Home } from './shell/home';
import { oneOf, ordinal, searchOf, text } from './shell/search';
import { Shell } from './shell/shell';

const root = createRootRoute();
const session = createRoute({ getParentRoute: () => root, id: 'session', component: SessionGate });
const scope = createRoute({ getParentRoute: () => session, path: SCOPE, component: Shell });
const inScope = { getParentRoute: () => scope };
const experiment = createRoute({ ...inScope, path: 'experiments/$key', component: ExperimentPage });
const settings = createRoute({ ...inScope, path: 'settings', component: SettingsPage });

const experimentTabs = [
  createRoute({
    getParentRoute: () => experiment,
    path: '/',
    component: ResultsTab,
    validateSearch: searchOf({ run: ordinal, goal: text, data: oneOf(['all']) }),
  }),
  createRoute({
    getParentRoute: () => experiment,
    path: 'setup',
    component: SetupTab,
    validateSearch: searchOf({ code: oneOf(['node', 'curl']) }),
  }),
] as const;

const settingsTabs = [
  createRoute({ getParentRoute: () => settings, path: '/', component: KeysTab }),
  createRoute({ getParentRoute: () => settings, path: 'tokens', component: TokensTab }),
  createRoute({ getParentRoute: () => settings, path: 'project', component: ProjectTab }),
  createRoute({
    getParentRoute: () => settings,
    path: 'changes',
    component: ChangesTab,
    validateSearch: searchOf({ before: ordinal }),
  }),
] as const;

const scopePages = [
  createRoute({ ...inScope, path: '/', component: Home }),
  createRoute({
    ...inScope,
    path: 'experiments',
    component: ExperimentsPage,
    validateSearch: searchOf({ q: text, status: oneOf(statuses) }),
  }),
  createRoute({
    ...inScope,
    path: 'new-experiment',
    component: CreatePage,
    validateSearch: searchOf({ step: ordinal }),
  }),
  createRoute({ ...inScope, path: 'experiments/$key/edit', component: EditPage }),
  experiment.addChildren(experimentTabs),
  createRoute({ ...inScope, path: 'metrics', component: MetricsPage }),
  createRoute({
    ...inScope,
    path: 'events',
    component: EventsPage,
    validateSearch: searchOf({ show: oneOf(['accepted', 'rejected']), paused: oneOf([true]) }),
  }),
  settings.addChildren(settingsTabs),
] as const;

const sessionPages = [
  createRoute({ getParentRoute: () => session, path: '/', component: Home }),
  createRoute({ getParentRoute: () => session, path: 'new-project', component: NewProjectPage }),
  scope.addChildren(scopePages),
] as const;

const rootPages = [
  createRoute({ getParentRoute: () => root, path: 'setup', component: OwnerPage }),
  session.addChildren(sessionPages),
] as const;

// Routes are built before they are passed on: one written inside the call that takes it is inferred as `any`.
const routeTree = root.addChildren(rootPages);

export const router = createRouter({
  routeTree,
  notFoundMode: 'root',
  defaultNotFoundComponent: NotFound,
  defaultErrorComponent: Crashed,
});

declare module '@tanstack/react-router' {
  interface Register {
    router: typeof router;
  }
}
