import { Injectable } from '@nestjs/common';
import { blankContent, withEdit } from '../../core/decision/content.js';
import { definitionOf, withDefaults } from '../../core/experiment/definition.js';
import { isRestart, revise } from '../../core/experiment/life-cycle.js';
import { stated } from '../../core/experiment/options.js';
import type { DecisionEntry, ExperimentEntry, SegmentEntry } from '../../core/manifest/schema.js';
import type { Step } from '../../core/manifest/steps.js';
import { Refusal } from '../../core/refusal.js';
import { checkRampIsAhead, mergeRamp } from '../../core/steering/ramp.js';
import { DecisionStore, History, Publisher } from '../decisions/index.js';
import { checkPlanIsAhead, ExperimentStore, randomSalt } from '../experiments/index.js';
import type { Edition } from '../rulebook/index.js';
import { SegmentStore } from '../segments/index.js';
import type { Ledger } from './ledger.js';
import type { Outcome } from './manifests.schemas.js';
import { outcome } from './outcome.js';

interface Application {
  edition: Edition;
  ledger: Ledger;
  force: boolean;
}

/** Applies one segment, experiment or decision of a file. */
@Injectable()
export class EntryApplier {
  constructor(
    private readonly segments: SegmentStore,
    private readonly experiments: ExperimentStore,
    private readonly decisions: DecisionStore,
    private readonly history: History,
    private readonly publisher: Publisher,
  ) {}

  apply(application: Application, { kind, entry }: Step): Promise<Outcome> {
    if (kind === 'segment') return this.segment(application, entry);
    return kind === 'experiment' ? this.experiment(application, entry) : this.decision(application, entry);
  }

  private async segment(
    { edition, ledger }: Application,
    { basedOn, ...segment }: SegmentEntry,
  ): Promise<Outcome> {
    const { environment, manager } = edition;
    const before = await this.segments.find(environment, segment.key, manager);
    await ledger.enter(`segment ${environment.key}/${segment.key}`, basedOn, before?.definition, segment);
    await this.segments.save(edition, before, segment);
    return outcome('segment', segment.key, before?.definition, segment);
  }

  private async experiment(
    { edition, ledger, force }: Application,
    { basedOn, run, allocations, layerSlots, ...input }: ExperimentEntry,
  ): Promise<Outcome> {
    const { environment, manager } = edition;
    const before = await this.experiments.find(environment, input.key, manager);
    const fresh = { salt: randomSalt(), status: before ? 'running' : 'draft' } as const;
    const written = withDefaults(input, !before || isRestart(before, run) ? fresh : before);

    if (before?.status === 'paused' && written.status === 'running' && !force) {
      throw new Refusal(
        'conflict',
        'paused',
        'It is paused. Set "status: paused" in the file, or resume it with --force.',
      );
    }
    const item = `experiment ${environment.key}/${input.key}`;
    const { origin, definition } = before
      ? mergeRamp(before, written, (state) => ledger.knows(item, basedOn, stated(state)))
      : { definition: written };
    await ledger.enter(item, basedOn, origin && stated(origin), stated(written));
    const after = revise(before, {
      definition,
      run,
      allocations,
      layerSlots,
      book: edition.book,
      now: new Date().toISOString(),
    });
    // With allocations it is a run that began on another server, whose planned end and steps may rightly have passed.
    if (!allocations) {
      checkPlanIsAhead(before, after);
      checkRampIsAhead(before, after);
    }
    await this.experiments.save(edition, before, after);
    return outcome('experiment', input.key, before && { ...definitionOf(before), runs: before.runs }, {
      ...definition,
      runs: after.runs,
    });
  }

  private async decision({ edition, ledger, force }: Application, entry: DecisionEntry): Promise<Outcome> {
    const { environment, manager } = edition;
    const { key, basedOn } = entry;
    const content = withEdit(blankContent, entry);
    const decision =
      (await this.decisions.find(environment, key, manager)) ??
      (await this.publisher.create(edition, key, content));
    const live =
      decision.version > 0 ? await this.history.content(decision, decision.version, manager) : undefined;
    const { enabled = decision.enabled } = entry;

    if (enabled && !decision.enabled && !force) {
      throw new Refusal(
        'conflict',
        'switched-off',
        'It is switched off. Take "enabled" out of the file, or switch it on with --force.',
      );
    }
    await ledger.enter(`decision ${environment.key}/${key}`, basedOn, live, content);
    await this.publisher.switch(edition, decision, enabled);
    const warnings = await this.publisher.publish(edition, { ...decision, enabled }, content, {
      note: 'Applied from a file',
    });
    return {
      ...outcome('decision', key, live && { ...live, enabled: decision.enabled }, { ...content, enabled }),
      warnings: warnings.map(({ path, message }) => `${path}: ${message}`),
    };
  }
}
