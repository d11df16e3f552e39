import { about } from '../../core/validate.js';
import { changedFields } from './ledger.js';
import type { Outcome } from './manifests.schemas.js';

export function outcome(
  kind: Outcome['kind'],
  key: string,
  before: object | undefined,
  after: object,
): Outcome {
  const fields = before ? changedFields(before, after) : [];
  return { kind, key, action: !before ? 'created' : fields.length > 0 ? 'updated' : 'unchanged', fields };
}

export function rethrowAbout(kind: Outcome['kind'], at: number, key: string): (error: unknown) => never {
  return (error) => {
    throw about(`${kind} "${key}"`, `${kind === 'computed' ? kind : `${kind}s`}.${at}`, error);
  };
}
