import { Injectable } from '@nestjs/common';
import { withEdit } from '../../core/experiment/definition.js';
import { revise } from '../../core/experiment/life-cycle.js';
import { notFound, Refusal, refuseStale } from '../../core/refusal.js';
import { shippingWarning } from '../../core/steering/shipping.js';
import { ExperimentStore } from '../experiments/index.js';
import { type Result, Results, ShipmentEntity, Studies, UnitStates } from '../results/index.js';
import { Rulebook } from '../rulebook/index.js';
import type { Actor, Environment } from '../team/index.js';
import type { Ship } from './steering.schemas.js';

@Injectable()
export class Shipping {
  constructor(
    private readonly studies: Studies,
    private readonly results: Results,
    private readonly states: UnitStates,
    private readonly store: ExperimentStore,
    private readonly rulebook: Rulebook,
  ) {}

  /** Stops the latest run on a variant and freezes its result, both or neither. */
  async ship(
    actor: Actor,
    environment: Environment,
    key: string,
    { variant, conclusion, force, version }: Ship,
  ): Promise<Result> {
    const live = await this.studies.ofRun(environment, key);
    const { experiment, run, shipment } = live;
    refuseStale(`"${key}"`, version, experiment.version);
    if (shipment) {
      throw new Refusal(
        'conflict',
        'already-shipped',
        `Run ${run.number} was shipped on ${shipment.decision.variant}. Set "chosen" to serve another variant, or restart it.`,
      );
    }
    if (!run.variants.includes(variant)) throw notFound('variant', variant, run.variants);
    const warning = shippingWarning((await this.results.assess(environment, live)).result, variant);
    if (warning && !force) throw new Refusal('conflict', 'not-recommended', warning);

    const { inputs, study } = await this.studies.freeze(environment, experiment);
    const tally = await this.states.tally(study);
    const at = study.asOf.toISOString();
    const decision = { variant, conclusion: conclusion?.trim() || null, warning, by: actor.name, at };
    await this.rulebook.edit(actor, environment, async (edition) => {
      const current = await this.store.get(environment, key, edition.manager);
      refuseStale(`"${key}"`, experiment.version, current.version);
      const stopped = revise(current, {
        definition: withEdit(current, { status: 'stopped', chosen: variant }),
        book: edition.book,
        now: at,
      });
      const reason = decision.conclusion ?? `Everyone gets ${variant}.`;
      await this.store.save(
        edition,
        current,
        { ...stopped, version: current.version + 1 },
        { action: 'shipped', reason },
      );
      await edition.manager.save(ShipmentEntity, {
        experimentId: current.id,
        run: run.number,
        decision,
        inputs,
        tally,
      });
    });
    return this.results.of(environment, key, { run: run.number });
  }
}
