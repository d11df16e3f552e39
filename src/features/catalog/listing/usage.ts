import { type Path, pathText } from '#evaluator';
import { visitReach } from '../../../core/dataset/reach.js';
import type { Models } from '../definitions/faults.js';
import type { Reading } from '../readings.js';
import type { FieldView } from './listing.schemas.js';

type User = FieldView['usedBy'][number];

const idOf = (dataset: string, path: Path): string => `${dataset} ${pathText('context', path)}`;

/** Gives a way to look up what reads a field, even indirectly. The empty path stands for the dataset. */
export function usageOf(
  models: Models,
  readings: readonly Reading[],
): (dataset: string, path: Path) => User[] {
  const users = new Map<string, Map<string, User>>();
  for (const { kind, key, dataset, paths } of readings) {
    visitReach(models, dataset, paths, (reached, path) => {
      if (kind === 'dataset' && reached === key) return;
      const id = idOf(reached, path);
      users.set(id, (users.get(id) ?? new Map<string, User>()).set(`${kind} ${key}`, { kind, key }));
    });
  }
  return (dataset, path) => [...(users.get(idOf(dataset, path))?.values() ?? [])];
}
