import { hash } from 'node:crypto';
import type { EntityManager } from 'typeorm';
import { Refusal } from '../../core/refusal.js';
import type { Project } from '../team/index.js';
import { AppliedEntity } from './applied.entity.js';

/** Empty fields are left out, so that a later version's new optional field does not look like a change. */
export function fingerprint(definition: object): string {
  const fields = Object.entries(definition).filter(([, value]) => value !== null && value !== undefined);
  return hash('sha256', JSON.stringify(fields.sort(([a], [b]) => (a < b ? -1 : 1)))).slice(0, 12);
}

/** Tells a definition that a file may overwrite from one that was changed elsewhere. */
export class Ledger {
  private constructor(
    private readonly manager: EntityManager,
    private readonly project: Project,
    private readonly applied: ReadonlyMap<string, string>,
    private readonly force: boolean,
  ) {}

  static async open(manager: EntityManager, project: Project, force: boolean): Promise<Ledger> {
    const rows = await manager.findBy(AppliedEntity, { projectId: project.id });
    return new Ledger(manager, project, new Map(rows.map((row) => [row.item, row.fingerprint])), force);
  }

  /** Whether a file was exported from this state, or the last apply left it. */
  knows(item: string, basedOn: string | undefined, state: object): boolean {
    return [basedOn, this.applied.get(item)].includes(fingerprint(state));
  }

  /** Notes that `after` was applied, unless it would overwrite a state that neither the file nor an apply has seen. */
  async enter(
    item: string,
    basedOn: string | undefined,
    before: object | undefined,
    after: object,
  ): Promise<void> {
    const last = this.applied.get(item);
    const next = fingerprint(after);
    if (before && !this.force && ![basedOn, last, next].includes(fingerprint(before))) {
      throw new Refusal(
        'conflict',
        'changed-elsewhere',
        `It was changed in the dashboard or the API, and this would overwrite its ${changedFields(before, after).join(', ')}. ` +
          'Start again from "liftgate export", or overwrite it with --force.',
      );
    }
    if (next === last) return;
    await this.manager.upsert(AppliedEntity, { projectId: this.project.id, item, fingerprint: next }, [
      'projectId',
      'item',
    ]);
  }
}

export function changedFields(before: object, after: object): string[] {
  const text = (definition: object, field: string): string => JSON.stringify(Reflect.get(definition, field));
  return Object.keys({ ...before, ...after }).filter((field) => text(before, field) !== text(after, field));
}
