import { createContext, use } from 'react';
import type { Schemas } from '../../api/client';

export type Project = Schemas['Project'];

/** The parameters of both the dashboard's paths and the API's. */
export interface ScopePath {
  project: string;
  environment: string;
}

export const SCOPE = '/projects/$project/$environment';

export const ScopeContext = createContext<{ project: Project; path: ScopePath } | null>(null);

export function useScope(): { project: Project; path: ScopePath } {
  const scope = use(ScopeContext);
  if (!scope) throw new Error('useScope needs a page under a project.');
  return scope;
}

export function entryOf({ key, environments }: Project): ScopePath {
  return {
    project: key,
    environment: environments.find((name) => name === 'production') ?? environments[0] ?? '',
  };
}
