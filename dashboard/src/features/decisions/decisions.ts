import { queryOptions } from '@tanstack/react-query';
import { useParams } from '@tanstack/react-router';
import { createContext, use } from 'react';
import { api, ENVIRONMENT, type Schemas, unwrap } from '../../api/client';
import { every } from '../../api/query-client';
import { SCOPE, type ScopePath, useScope } from '../team/scope';

export type Decision = Schemas['Decision'];
export type ListedDecision = Schemas['ListedDecision'];
export type Draft = Schemas['Draft'];
export type Content = Schemas['DecisionContent'];
export type Table = NonNullable<Content['table']>;
export type Example = Content['examples'][number];
export type Situation = Omit<Example, 'name' | 'expect'>;
export type DecisionPath = ScopePath & { key: string };

export const DECISION_API = `${ENVIRONMENT}/decisions/{key}` as const;
export const DRAFT_API = `${DECISION_API}/drafts/{id}` as const;
export const DECISION_PAGE = `${SCOPE}/decisions/$key` as const;

export function draftPath(path: DecisionPath, id: number): DecisionPath & { id: string } {
  return { ...path, id: String(id) };
}

export function decisionQuery(path: DecisionPath): ReturnType<typeof queryOptions<Decision>> {
  return queryOptions<Decision>({
    queryKey: ['decision', path],
    queryFn: () => unwrap(api.GET(DECISION_API, { params: { path } })),
    refetchInterval: every(30),
  });
}

/** The key names all that a draft depends on, so it is loaded again when its decision shows a change. */
export function draftQuery(
  path: DecisionPath,
  { id, revision, live }: Pick<Draft, 'id' | 'revision' | 'live'>,
): ReturnType<typeof queryOptions<Draft>> {
  return queryOptions<Draft>({
    queryKey: ['draft', path, id, revision, live],
    queryFn: () => unwrap(api.GET(DRAFT_API, { params: { path: draftPath(path, id) } })),
    staleTime: 'static',
  });
}

export function versionQuery(
  path: DecisionPath,
  version: number,
): ReturnType<typeof queryOptions<Schemas['Version']>> {
  return queryOptions<Schemas['Version']>({
    queryKey: ['version', path, version],
    queryFn: () =>
      unwrap(
        api.GET(`${DECISION_API}/versions/{version}`, {
          params: { path: { ...path, version: String(version) } },
        }),
      ),
  });
}

export function useDecisionPath(): DecisionPath {
  const { key = '' } = useParams({ strict: false });
  return { ...useScope().path, key };
}

export const DecisionContext = createContext<Decision | null>(null);

/** The latest state of the page's decision. */
export function useDecision(): Decision {
  const decision = use(DecisionContext);
  if (!decision) throw new Error('useDecision needs a page under a decision.');
  return decision;
}

export const fieldNames: Record<string, string> = {
  name: 'Name',
  description: 'Description',
  type: 'Type',
  public: 'Public',
  unit: 'Unit',
  salt: 'Salt',
  rules: 'Rules',
  table: 'Table',
  required: 'Required inputs',
  maxProfileAge: 'Greatest profile age',
  audited: 'Audited',
  offValue: 'Off value',
  examples: 'Examples',
} satisfies Record<keyof Content, string>;
