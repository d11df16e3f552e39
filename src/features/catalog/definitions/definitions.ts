import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import type { DatasetDefinition } from '../../../core/dataset/definition.js';
import { notFound, Refusal } from '../../../core/refusal.js';
import { type Actor, type Change, Changes, environmentOf, type Project } from '../../team/index.js';
import { Catalog, DATASETS_CHANGED } from '../catalog.js';
import { refuseBreakage, type Shift } from './breakage.js';
import { DatasetEntity } from './dataset.entity.js';
import { faultsOf } from './faults.js';
import { refuseUnfounded } from './founding.js';

/** What people do to a project's definitions of datasets. */
@Injectable()
export class Definitions {
  constructor(
    private readonly catalog: Catalog,
    private readonly changes: Changes,
  ) {}

  create(actor: Actor, project: Project, definition: DatasetDefinition): Promise<DatasetDefinition> {
    return this.changes.make(actor, 'configure', async (change) => {
      if (await change.manager.existsBy(DatasetEntity, { projectId: project.id, key: definition.key }))
        throw new Refusal('conflict', 'key-taken', `There is already a dataset "${definition.key}".`);
      await this.checked(change, project, () => this.save(change, project, undefined, definition));
      return definition;
    });
  }

  replace(
    actor: Actor,
    project: Project,
    key: string,
    definition: DatasetDefinition,
  ): Promise<DatasetDefinition> {
    return this.changes.make(actor, 'configure', async (change) => {
      const before = await this.get(change, project, key);
      if (definition.key !== key) throw new Refusal('invalid', 'key-fixed', "A dataset's key cannot change.");
      await this.checked(change, project, () => this.save(change, project, before, definition));
      return definition;
    });
  }

  remove(actor: Actor, project: Project, key: string): Promise<void> {
    return this.changes.make(actor, 'configure', async (change) => {
      const before = await this.get(change, project, key);
      await this.checked(change, project, async () => {
        await change.manager.delete(DatasetEntity, { projectId: project.id, key });
        await change.record({ action: 'dataset.deleted', subject: key, scope: project, before });
      });
    });
  }

  /** One step of the work that `checked` is given. */
  async save(
    change: Change,
    project: Project,
    before: DatasetDefinition | undefined,
    after: DatasetDefinition,
  ): Promise<void> {
    if (isDeepStrictEqual(before, after)) return;
    await change.manager.upsert(DatasetEntity, { projectId: project.id, key: after.key, definition: after }, [
      'projectId',
      'key',
    ]);
    const action = before ? 'dataset.updated' : 'dataset.created';
    await change.record({ action, subject: after.key, scope: project, before, after });
  }

  /**
   * Does work that may change definitions and their uses in any order, then refuses it if the outcome is unsound.
   * Tables belong to environments, so a definition has to hold in one of them, and must break nothing in any.
   */
  async checked<Result>(change: Change, project: Project, work: () => Promise<Result>): Promise<Result> {
    const { manager } = change;
    const read = async (): Promise<Map<string, DatasetDefinition>> =>
      new Map((await this.catalog.definitions(project, manager)).map((each) => [each.key, each]));
    const before = await read();
    const result = await work();
    const after = await read();
    const changed = [...new Set([...before.keys(), ...after.keys()])].filter(
      (key) => !isDeepStrictEqual(before.get(key), after.get(key)),
    );
    if (changed.length === 0) return result;

    const shifts: Shift[] = [];
    for (const { key } of project.environments) {
      const environment = environmentOf(project, key);
      shifts.push({
        environment,
        before: this.catalog.modelsWith(environment.id, [...before.values()]),
        after: this.catalog.modelsWith(environment.id, [...after.values()]),
        uses: await this.catalog.uses(environment, manager),
      });
      await change.announce(DATASETS_CHANGED, environment.id);
    }
    const stored = new Set(
      shifts.flatMap(({ environment }) => this.catalog.stored(environment.id).map(({ model }) => model.key)),
    );
    const saved = changed.flatMap((key) => after.get(key) ?? []);
    const lacking = new Set<Shift>();
    for (const definition of saved) refuseUnfounded(definition, after, stored);
    for (const { key } of saved) {
      const trials = shifts
        .filter((shift) => shift.after.has(key))
        .map((shift) => ({ shift, faults: faultsOf(shift.environment, shift.after, key) }))
        .sort((a, b) => a.faults.length - b.faults.length);
      const faults = trials[0]?.faults ?? [];
      if (faults.length > 0) throw new Refusal('invalid', 'bad-dataset', faults.join('\n'));
      for (const { shift, faults } of trials) if (faults.length > 0) lacking.add(shift);
    }
    // Where a table is yet to be imported, the datasets that inherit the fault are not to blame.
    for (const shift of shifts)
      refuseBreakage(shift, lacking.has(shift) ? [...shift.after.keys(), ...changed] : changed);
    return result;
  }

  private async get({ manager }: Change, project: Project, key: string): Promise<DatasetDefinition> {
    const definitions = await this.catalog.definitions(project, manager);
    const definition = definitions.find((candidate) => candidate.key === key);
    if (!definition)
      throw notFound(
        'dataset',
        key,
        definitions.map((candidate) => candidate.key),
      );
    return definition;
  }
}
