import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import { blankContent, contentFields } from '../../core/decision/content.js';
import { definitionOf, type Experiment } from '../../core/experiment/definition.js';
import { stated } from '../../core/experiment/options.js';
import type { DecisionEntry, ExperimentEntry, Manifest } from '../../core/manifest/schema.js';
import { Catalog } from '../catalog/index.js';
import { DecisionStore, History } from '../decisions/index.js';
import { Experiments } from '../experiments/index.js';
import { Metrics } from '../metrics/index.js';
import { ComputedStore } from '../profiles/index.js';
import { Attributes } from '../rulebook/index.js';
import { SegmentStore } from '../segments/index.js';
import type { Environment } from '../team/index.js';
import { fingerprint } from './ledger.js';

/** Leaves out the fields that are empty. */
function toEntry<Definition extends object>(definition: Definition): Definition & { basedOn: string } {
  const isSet = (value: unknown): boolean => value !== null && !(Array.isArray(value) && value.length === 0);
  const fields = Object.entries(definition).filter(([, value]) => isSet(value));
  return { ...(Object.fromEntries(fields) as Definition), basedOn: fingerprint(definition) };
}

function experimentEntry(experiment: Experiment): ExperimentEntry {
  const run = experiment.runs.at(-1);
  const { basedOn, ...definition } = toEntry(stated(definitionOf(experiment)));
  // Left out, it would mean the default dimensions.
  if (experiment.dimensions.length === 0) definition.dimensions = [];
  const allocations = run?.allocations.map(({ from, to, weights }) => ({ from, to, weights }));
  return { ...definition, run: run?.number, allocations, layerSlots: run?.layerSlots, basedOn };
}

@Injectable()
export class Exporter {
  constructor(
    private readonly catalog: Catalog,
    private readonly metrics: Metrics,
    private readonly attributes: Attributes,
    private readonly computed: ComputedStore,
    private readonly segments: SegmentStore,
    private readonly experiments: Experiments,
    private readonly decisions: DecisionStore,
    private readonly history: History,
  ) {}

  /** Applying the result, here or on another server, gives every unit the variant that it has now. */
  async export(environment: Environment): Promise<Manifest> {
    return {
      datasets: (await this.catalog.definitions(environment.project)).map(toEntry),
      metrics: (await this.metrics.list(environment.project)).map(toEntry),
      attributes: (await this.attributes.declared(environment.project)).map(toEntry),
      computed: (await this.computed.list(environment)).map(({ definition }) => toEntry(definition)),
      segments: (await this.segments.list(environment)).map(({ definition }) => toEntry(definition)),
      experiments: (await this.experiments.list(environment)).reverse().map(experimentEntry),
      decisions: await this.liveDecisions(environment),
    };
  }

  private async liveDecisions(environment: Environment): Promise<DecisionEntry[]> {
    const entries: DecisionEntry[] = [];
    for (const decision of await this.decisions.rows(environment)) {
      if (decision.version === 0) continue;
      const content = await this.history.content(decision, decision.version);
      const set = contentFields.filter((field) => !isDeepStrictEqual(content[field], blankContent[field]));
      entries.push({
        key: decision.key,
        ...(!decision.enabled && { enabled: false }),
        ...Object.fromEntries(set.map((field) => [field, content[field]])),
        basedOn: fingerprint(content),
      });
    }
    return entries;
  }
}
