import { Injectable } from '@nestjs/common';
import type { Manifest } from '../../core/manifest/schema.js';
import { stepsOf } from '../../core/manifest/steps.js';
import { Catalog, Definitions } from '../catalog/index.js';
import { Metrics } from '../metrics/index.js';
import { ComputedStore } from '../profiles/index.js';
import { Attributes, Rulebook } from '../rulebook/index.js';
import { type Actor, type Change, Changes, type Environment } from '../team/index.js';
import { EntryApplier } from './entry-applier.js';
import { Ledger } from './ledger.js';
import type { ApplyOptions, ApplyResult, Outcome } from './manifests.schemas.js';
import { outcome, rethrowAbout } from './outcome.js';

/** Applies definitions that nothing else in a file depends on the order of. `owner` marks an environment's own. */
async function applyAll<Item extends { key: string }>(
  kind: 'dataset' | 'metric' | 'attribute' | 'computed',
  ledger: Ledger,
  entries: readonly (Item & { basedOn?: string | undefined })[],
  stored: readonly Item[],
  save: (before: Item | undefined, after: Item) => Promise<unknown>,
  owner = '',
): Promise<Outcome[]> {
  const byKey = new Map(stored.map((item) => [item.key, item]));
  const outcomes: Outcome[] = [];
  for (const [at, { basedOn, ...fields }] of entries.entries()) {
    const after = fields as unknown as Item;
    const before = byKey.get(after.key);
    await ledger
      .enter(`${kind} ${owner}${after.key}`, basedOn, before, after)
      .catch(rethrowAbout(kind, at, after.key));
    await save(before, after);
    outcomes.push(outcome(kind, after.key, before, after));
  }
  return outcomes;
}

/** Makes an environment match a file, all of it or nothing. What the file does not name is left alone. */
@Injectable()
export class Applier {
  constructor(
    private readonly changes: Changes,
    private readonly catalog: Catalog,
    private readonly datasets: Definitions,
    private readonly metrics: Metrics,
    private readonly attributes: Attributes,
    private readonly computed: ComputedStore,
    private readonly rulebook: Rulebook,
    private readonly entries: EntryApplier,
  ) {}

  apply(
    actor: Actor,
    environment: Environment,
    manifest: Manifest,
    { dryRun, force }: ApplyOptions,
  ): Promise<ApplyResult> {
    const { project } = environment;
    const work = async (change: Change): Promise<ApplyResult> => {
      const { manager } = change;
      const ledger = await Ledger.open(manager, project, force);
      const changes = [
        ...(await applyAll(
          'dataset',
          ledger,
          manifest.datasets,
          await this.catalog.definitions(project, manager),
          (before, after) => this.datasets.save(change, project, before, after),
        )),
        ...(await applyAll(
          'metric',
          ledger,
          manifest.metrics,
          await this.metrics.list(project, manager),
          (before, after) => this.metrics.save(change, project, before, after),
        )),
        ...(await applyAll(
          'attribute',
          ledger,
          manifest.attributes,
          await this.attributes.declared(project, manager),
          (before, after) => this.attributes.save(change, project, before, after),
        )),
        ...(await applyAll(
          'computed',
          ledger,
          manifest.computed,
          (await this.computed.list(environment, manager)).map(({ definition }) => definition),
          (before, after) => this.computed.save(change, environment, before, after),
          `${environment.key}/`,
        )),
      ];
      await this.rulebook.editIn(change, environment, async (edition) => {
        for (const step of stepsOf(manifest)) {
          changes.push(
            await this.entries
              .apply({ edition, ledger, force }, step)
              .catch(rethrowAbout(step.kind, step.at, step.key)),
          );
        }
      });
      return { dryRun, changes };
    };
    const checked = (change: Change): Promise<ApplyResult> =>
      this.datasets.checked(change, project, () => work(change));
    return dryRun
      ? this.changes.rehearse(actor, 'configure', checked)
      : this.changes.make(actor, 'configure', checked);
  }
}
