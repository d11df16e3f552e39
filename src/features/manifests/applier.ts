import { Injectable } from '@nestjs/common';
import { definitionOf, withDefaults } from '../../core/experiment/definition.js';
import { isRestart, revise } from '../../core/experiment/life-cycle.js';
import type { ExperimentEntry, Manifest } from '../../core/manifest.js';
import { Refusal } from '../../core/refusal.js';
import { about } from '../../core/validate.js';
import { checkPlanIsAhead, ExperimentStore, randomSalt } from '../experiments/index.js';
import { Metrics } from '../metrics/index.js';
import { type Actor, type Change, Changes, type Environment } from '../team/index.js';
import { changedFields, Ledger } from './ledger.js';
import type { ApplyOptions, ApplyResult, Outcome } from './manifests.schemas.js';

interface Application {
  change: Change;
  ledger: Ledger;
  environment: Environment;
  force: boolean;
}

/** Makes an environment match a file, all of it or nothing. What the file does not name is left alone. */
@Injectable()
export class Applier {
  constructor(
    private readonly changes: Changes,
    private readonly metrics: Metrics,
    private readonly experiments: ExperimentStore,
  ) {}

  apply(
    actor: Actor,
    environment: Environment,
    manifest: Manifest,
    { dryRun, force }: ApplyOptions,
  ): Promise<ApplyResult> {
    const work = async (change: Change): Promise<ApplyResult> => {
      const application = {
        change,
        environment,
        force,
        ledger: await Ledger.open(change.manager, environment.project, force),
      };
      const changes = await this.applyMetrics(application, manifest);
      for (const [at, entry] of manifest.experiments.entries()) {
        changes.push(
          await this.applyExperiment(application, entry).catch(rethrowAbout('experiment', at, entry.key)),
        );
      }
      return { dryRun, changes };
    };
    return dryRun
      ? this.changes.rehearse(actor, 'configure', work)
      : this.changes.make(actor, 'configure', work);
  }

  private async applyMetrics(
    { change, ledger, environment }: Application,
    manifest: Manifest,
  ): Promise<Outcome[]> {
    const stored = new Map(
      (await this.metrics.list(environment.project, change.manager)).map((metric) => [metric.key, metric]),
    );
    const outcomes: Outcome[] = [];
    for (const [at, { basedOn, ...metric }] of manifest.metrics.entries()) {
      const before = stored.get(metric.key);
      await ledger
        .enter(`metric ${metric.key}`, basedOn, before, metric)
        .catch(rethrowAbout('metric', at, metric.key));
      await this.metrics.save(change, environment.project, before, metric);
      outcomes.push(outcome('metric', before, metric));
    }
    return outcomes;
  }

  private async applyExperiment(
    { change, ledger, environment, force }: Application,
    { basedOn, run, allocations, ...input }: ExperimentEntry,
  ): Promise<Outcome> {
    const before = await this.experiments.find(environment, input.key, change.manager);
    const fresh = { salt: randomSalt(), status: before ? 'running' : 'draft' } as const;
    const definition = withDefaults(input, !before || isRestart(before, run) ? fresh : before);

    if (before?.status === 'paused' && definition.status === 'running' && !force) {
      throw new Refusal(
        'conflict',
        'paused',
        'It is paused. Set "status: paused" in the file, or resume it with --force.',
      );
    }
    await ledger.enter(
      `experiment ${environment.key}/${input.key}`,
      basedOn,
      before && definitionOf(before),
      definition,
    );
    const after = revise(before, { definition, run, allocations, now: new Date().toISOString() });
    // With allocations it is a run that began on another server, whose planned end may rightly have passed.
    if (!allocations) checkPlanIsAhead(before, after);
    await this.experiments.save(change, environment, before, after);
    return outcome('experiment', before && { ...definitionOf(before), runs: before.runs }, {
      ...definition,
      runs: after.runs,
    });
  }
}

function outcome<Item extends { key: string }>(
  kind: Outcome['kind'],
  before: Item | undefined,
  after: Item,
): Outcome {
  const fields = before ? changedFields(before, after) : [];
  return {
    kind,
    key: after.key,
    action: !before ? 'created' : fields.length > 0 ? 'updated' : 'unchanged',
    fields,
  };
}

function rethrowAbout(kind: Outcome['kind'], at: number, key: string): (error: unknown) => never {
  return (error) => {
    throw about(`${kind} "${key}"`, `${kind}s.${at}`, error);
  };
}
