import { createRootRoute, createRoute, createRouter, lazyRouteComponent } from '@tanstack/react-router';
import { AccelerationTab } from './features/acceleration/acceleration-tab';
import { AttributesTab } from './features/attributes/attributes-tab';
import { ComputedTab } from './features/audiences/computed-tab';
import { BoardsPage } from './features/boards/boards-page';
import { CalculatorPage } from './features/calculator/calculator-page';
import { linesIn } from './features/calculator/numbers';
import { CreateDecisionPage } from './features/decisions/create-page';
import { DecisionPage } from './features/decisions/decision-page';
import { DecisionsPage } from './features/decisions/decisions-page';
import { SettingsTab } from './features/decisions/settings-tab';
import { DecisionSetupTab } from './features/decisions/setup-tab';
import { EventsPage } from './features/events/events-page';
import { CreatePage } from './features/experiments/create-page';
import { EditPage } from './features/experiments/edit-page';
import { ExperimentPage } from './features/experiments/experiment-page';
import { ExperimentsPage } from './features/experiments/experiments-page';
import { statuses } from './features/experiments/status';
import { exploreSearch } from './features/explore/state';
import { MetricsPage } from './features/metrics/metrics-page';
import { ProfilesTab } from './features/profiles/profiles-tab';
import { ResultsTab } from './features/results/results-tab';
import { SetupTab } from './features/results/setup-tab';
import { NewSegmentPage, SegmentPage } from './features/segments/segment-page';
import { SegmentsTab } from './features/segments/segments-tab';
import { NewProjectPage } from './features/team/new-project-page';
import { OwnerPage } from './features/team/owner-page';
import { SCOPE } from './features/team/scope';
import { SessionGate } from './features/team/session-gate';
import { ChangesTab } from './features/team/settings/changes-tab';
import { KeysTab } from './features/team/settings/keys-tab';
import { ProjectTab } from './features/team/settings/project-tab';
import { SettingsPage } from './features/team/settings/settings-page';
import { TokensTab } from './features/team/settings/tokens-tab';
import { AudiencePage } from './shell/audience-page';
import { Crashed, NotFound } from './shell/dead-ends';
import { Home } from './shell/home';
import { oneOf, ordinal, record, searchOf, text } from './shell/search';
import { Shell } from './shell/shell';

const root = createRootRoute();
const session = createRoute({ getParentRoute: () => root, id: 'session', component: SessionGate });
const scope = createRoute({ getParentRoute: () => session, path: SCOPE, component: Shell });
const inScope = { getParentRoute: () => scope };
const experiment = createRoute({ ...inScope, path: 'experiments/$key', component: ExperimentPage });
const decision = createRoute({
  ...inScope,
  path: 'decisions/$key',
  component: DecisionPage,
  validateSearch: searchOf({ draft: ordinal }),
});
const audience = createRoute({ ...inScope, path: 'audience', component: AudiencePage });
const settings = createRoute({ ...inScope, path: 'settings', component: SettingsPage });

const experimentTabs = [
  createRoute({
    getParentRoute: () => experiment,
    path: '/',
    component: ResultsTab,
    validateSearch: searchOf({ run: ordinal, look: text, goal: text, by: text, data: oneOf(['all']) }),
  }),
  createRoute({
    getParentRoute: () => experiment,
    path: 'setup',
    component: SetupTab,
    validateSearch: searchOf({ code: oneOf(['node', 'browser', 'react', 'curl']) }),
  }),
] as const;

const inDecision = { getParentRoute: () => decision };
const decisionTabs = [
  createRoute({
    ...inDecision,
    path: '/',
    component: lazyRouteComponent(() => import('./features/decisions/workbench/rules-tab'), 'RulesTab'),
    validateSearch: searchOf({ view: oneOf(['form']), try: record }),
  }),
  createRoute({ ...inDecision, path: 'settings', component: SettingsTab }),
  createRoute({
    ...inDecision,
    path: 'review',
    component: lazyRouteComponent(() => import('./features/decisions/change/review-tab'), 'ReviewTab'),
  }),
  createRoute({
    ...inDecision,
    path: 'history',
    component: lazyRouteComponent(() => import('./features/decisions/change/history-tab'), 'HistoryTab'),
    validateSearch: searchOf({ version: ordinal, before: ordinal }),
  }),
  createRoute({
    ...inDecision,
    path: 'log',
    component: lazyRouteComponent(() => import('./features/decision-log/log-tab'), 'LogTab'),
    validateSearch: searchOf({ version: ordinal, unit: text, older: text, call: text }),
  }),
  createRoute({
    ...inDecision,
    path: 'setup',
    component: DecisionSetupTab,
    validateSearch: searchOf({ code: oneOf(['node', 'browser', 'react', 'curl']) }),
  }),
] as const;

const audienceTabs = [
  createRoute({ getParentRoute: () => audience, path: '/', component: SegmentsTab }),
  createRoute({
    getParentRoute: () => audience,
    path: 'profiles',
    component: ProfilesTab,
    validateSearch: searchOf({ unit: text, id: text }),
  }),
  createRoute({ getParentRoute: () => audience, path: 'computed', component: ComputedTab }),
  createRoute({ getParentRoute: () => audience, path: 'attributes', component: AttributesTab }),
] as const;

const settingsTabs = [
  createRoute({ getParentRoute: () => settings, path: '/', component: KeysTab }),
  createRoute({ getParentRoute: () => settings, path: 'tokens', component: TokensTab }),
  createRoute({ getParentRoute: () => settings, path: 'project', component: ProjectTab }),
  createRoute({ getParentRoute: () => settings, path: 'acceleration', component: AccelerationTab }),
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
  createRoute({
    ...inScope,
    path: 'decisions',
    component: DecisionsPage,
    validateSearch: searchOf({ q: text }),
  }),
  createRoute({ ...inScope, path: 'new-decision', component: CreateDecisionPage }),
  decision.addChildren(decisionTabs),
  createRoute({ ...inScope, path: 'audience/new-segment', component: NewSegmentPage }),
  createRoute({ ...inScope, path: 'audience/segments/$key', component: SegmentPage }),
  audience.addChildren(audienceTabs),
  createRoute({
    ...inScope,
    path: 'calculator',
    component: CalculatorPage,
    validateSearch: searchOf({
      kind: oneOf(['mean']),
      better: oneOf(['lower']),
      uneven: oneOf([true]),
      variants: linesIn,
    }),
  }),
  createRoute({
    ...inScope,
    path: 'explore',
    component: lazyRouteComponent(() => import('./features/explore/explore-page'), 'ExplorePage'),
    validateSearch: exploreSearch,
  }),
  createRoute({
    ...inScope,
    path: 'data',
    component: lazyRouteComponent(() => import('./features/catalog/catalog-page'), 'CatalogPage'),
    validateSearch: searchOf({ q: text }),
  }),
  createRoute({
    ...inScope,
    path: 'data/$key',
    component: lazyRouteComponent(() => import('./features/catalog/dataset-page'), 'DatasetPage'),
    validateSearch: searchOf({ q: text }),
  }),
  createRoute({ ...inScope, path: 'boards', component: BoardsPage }),
  createRoute({
    ...inScope,
    path: 'boards/$key',
    component: lazyRouteComponent(() => import('./features/boards/board-page'), 'BoardPage'),
    validateSearch: searchOf({ filters: record, range: record, live: oneOf([true]) }),
  }),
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
