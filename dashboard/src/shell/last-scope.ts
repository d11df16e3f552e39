import type { Project, ScopePath } from '../features/team/scope';
import { entryOf } from '../features/team/scope';

const STORED = 'liftgate.scope';

export function rememberScope({ project, environment }: ScopePath): void {
  localStorage.setItem(STORED, `${project}/${environment}`);
}

/** Where this browser was last, or else the first real project. */
export function startingScope(projects: readonly Project[]): ScopePath | undefined {
  const [project = '', environment = ''] = localStorage.getItem(STORED)?.split('/') ?? [];
  if (projects.some(({ key, environments }) => key === project && environments.includes(environment))) {
    return { project, environment };
  }
  const first = projects.find(({ simulated }) => !simulated) ?? projects[0];
  return first && entryOf(first);
}
