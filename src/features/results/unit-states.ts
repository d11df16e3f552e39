import { Injectable } from '@nestjs/common';
import {
  additionsOf,
  enrolmentAfter,
  firstAmong,
  movedOf,
  relinkedOf,
  repeatersOf,
  staleOf,
  studyOf,
  totalsAfter,
} from '../../core/query/experiment/advance.js';
import { enrolmentOf } from '../../core/query/experiment/enrolment.js';
import { aliasesOf, identityOf } from '../../core/query/experiment/identity.js';
import type { Study } from '../../core/query/experiment/study.js';
import { totalsFromScratch, totalsOf, unitsOf } from '../../core/query/experiment/units.js';
import type { Question } from '../../core/query/question.js';
import type { Relation } from '../../core/query/relation.js';
import { Warehouse } from '../../infra/warehouse/warehouse.js';
import {
  Datasets,
  type Derive,
  type DerivedTable,
  DerivedTables,
  signatureOf,
  type Watcher,
} from '../datasets/index.js';
import { Links } from './links.js';

interface State {
  /** Of the last arrival that it covers. */
  position: number;
  /** The name of the table of links that the aliases came from. */
  links: string | undefined;
  tables: { totals: DerivedTable; aliases: DerivedTable | null };
}

interface Step {
  study: Study;
  through: number;
  derive: Derive;
  watch: Watcher;
}

export interface Progress {
  stage: string;
  fraction: number;
}

/**
 * Keeps each unit's first exposure and totals, and brings them up to date by arrival position, so that a late event
 * counts like any other. New events are folded in. A unit that is new, was exposed earlier than was known, or whose
 * ids changed is computed again from its events.
 */
@Injectable()
export class UnitStates {
  private readonly states: DerivedTables<State>;
  private readonly working = new Map<number, () => Progress>();

  constructor(
    warehouse: Warehouse,
    private readonly datasets: Datasets,
    private readonly links: Links,
  ) {
    this.states = new DerivedTables(warehouse);
  }

  /** Asks about the rows of `unitsOf`, up to date with every acknowledged event. */
  read<Answer>(
    study: Study & { experiment: { id: number } },
    question: (units: Relation) => Question<Answer>,
  ): Promise<Answer> {
    const { id } = study.experiment;
    const signature = signatureOf(totalsFromScratch(study));
    return this.states.use(`${id}/${study.run.number}`, signature, async (prior, derive) => {
      const stage = prior ? 'Reading new events' : 'Reading all events';
      const watch: Watcher = (fraction) => this.working.set(id, () => ({ stage, fraction: fraction() }));
      try {
        const step = { study, through: await this.datasets.newestPosition(prior?.position), derive, watch };
        const state = prior ? await this.advance(step, prior) : await this.build(step);
        this.working.set(id, () => ({ stage: 'Computing the statistics', fraction: 1 }));
        return [state, await this.datasets.ask(question(unitsOf(study, state.tables.totals)))];
      } finally {
        this.working.delete(id);
      }
    });
  }

  /** Null unless its state is being computed. */
  progress(experimentId: number): Progress | null {
    return this.working.get(experimentId)?.() ?? null;
  }

  private async build(step: Step): Promise<State> {
    const { through, derive, watch } = step;
    const all = studyOf(step.study, { after: 0, through });
    const enrolment = await derive(enrolmentOf(all));
    const { links, aliases } = await this.aliases(step, enrolment);
    const totals = await derive(totalsOf(all, enrolment, aliases), watch);
    return { position: through, links, tables: { totals, aliases } };
  }

  private async advance(step: Step, prior: State): Promise<State> {
    const { study, through, derive, watch } = step;
    if (through === prior.position) return prior;
    const { totals: before, aliases: known } = prior.tables;
    const news = studyOf(study, { after: prior.position, through });

    const moved = await derive(movedOf(news, before));
    const enrolment = enrolmentAfter(before, moved);
    const { links, aliases } = await this.aliases(step, enrolment, moved.rows === 0 ? prior : undefined);
    const others = [
      aliases && aliases !== known ? relinkedOf(known, aliases) : undefined,
      repeatersOf(news, before, aliases),
    ].filter((units) => units !== undefined);
    const units = others.length > 0 ? await derive(staleOf(before, moved, others)) : moved;
    const stale = units.rows > 0 ? { units, exposed: await this.datasets.ask(firstAmong(units)) } : undefined;

    const plan = additionsOf(news, before, aliases);
    const added = plan && (await derive(plan, watch));
    const additions = added?.rows ? added : undefined;
    const all = studyOf(study, { after: 0, through });
    const totals =
      stale || additions
        ? await derive(totalsAfter(all, before, aliases, { additions, stale }), watch)
        : before;
    return { position: through, links, tables: { totals, aliases } };
  }

  /** `alike` is a state of the same enrolment, whose aliases stand unless the links have changed. */
  private async aliases(
    { study, through, derive }: Step,
    enrolment: Relation,
    alike?: State,
  ): Promise<{ links: string | undefined; aliases: DerivedTable | null }> {
    const identity = identityOf(study);
    if (!identity) return { links: undefined, aliases: null };
    return this.links.use(identity, through, async (links) => {
      if (alike?.links === links.name) return { links: links.name, aliases: alike.tables.aliases };
      return {
        links: links.name,
        aliases: links.rows > 0 ? await derive(aliasesOf(study, enrolment, links)) : null,
      };
    });
  }
}
