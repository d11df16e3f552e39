import { hash } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import {
  activeOf,
  enrolmentAfter,
  firstAmong,
  foldedOf,
  folds,
  movedOf,
  recomputedOf,
  relinkedOf,
  staleOf,
  studyOf,
  touchedOf,
} from '../../core/query/experiment/advance.js';
import { enrolmentOf, unknownVariantsOf } from '../../core/query/experiment/enrolment.js';
import { aliasesOf, identityOf } from '../../core/query/experiment/identity.js';
import { isStored, type Part } from '../../core/query/experiment/parts.js';
import { type Design, designOf } from '../../core/query/experiment/readings.js';
import type { Study } from '../../core/query/experiment/study.js';
import { type Tally, tallyOf } from '../../core/query/experiment/tally.js';
import { completed, definitionOf, totalsOf, unitsOf } from '../../core/query/experiment/units.js';
import type { Question } from '../../core/query/question.js';
import { type Relation, union } from '../../core/query/relation.js';
import { Warehouse } from '../../infra/warehouse/warehouse.js';
import {
  type Amend,
  Datasets,
  type Derive,
  type DerivedTable,
  DerivedTables,
  type Watcher,
} from '../datasets/index.js';
import { KeptSums } from './kept-sums.js';
import { Links } from './links.js';

interface State {
  /** Of the last arrival that it covers. */
  position: number;
  /** The name of the table of links that the aliases came from. */
  links: string | undefined;
  tables: { totals: DerivedTable; aliases: DerivedTable | null };
  sums?: KeptSums | undefined;
}

interface Linked {
  links: State['links'];
  aliases: DerivedTable | null;
}

type Owned = Study & { experiment: { id: number } };

interface Step {
  study: Study;
  design: Design;
  /** Those that are stored. */
  parts: readonly Part[];
  through: number;
  derive: Derive;
  amend: Amend;
  watch: Watcher;
}

/** With more of the units touched than this share, reading them all once costs less than reading those twice. */
const MOST_TOUCHED = 0.4;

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
  read<Answer>(study: Owned, question: (units: Relation) => Question<Answer>): Promise<Answer> {
    return this.use(study, async (state, totals) => [
      state,
      await this.datasets.ask(question(unitsOf(study, totals))),
    ]);
  }

  /** As `tallyOf` over all those rows. */
  tally(study: Owned): Promise<Tally> {
    return this.use(study, async (state, totals, design) => {
      const [sums, strays] = await Promise.all([
        state.sums ?? KeptSums.of(this.datasets, study, design, totals),
        this.datasets.ask({ plan: unknownVariantsOf(study), read: (rows) => rows }),
      ]);
      return [{ ...state, sums }, tallyOf(study, totals).read([...sums.rows, ...strays])];
    });
  }

  /** Null unless its state is being computed. */
  progress(experimentId: number): Progress | null {
    return this.working.get(experimentId)?.() ?? null;
  }

  private use<Answer>(
    study: Owned,
    work: (state: State, totals: Relation, design: Design) => Promise<[State, Answer]>,
  ): Promise<Answer> {
    const { id } = study.experiment;
    const design = designOf(study);
    const parts = design.parts.filter(isStored);
    const signature = hash('sha256', JSON.stringify(definitionOf(study, parts)));
    return this.states.use(`${id}/${study.run.number}`, signature, async (prior, derive, amend) => {
      const stage = prior ? 'Reading new events' : 'Reading all events';
      const watch: Watcher = (fraction) => this.working.set(id, () => ({ stage, fraction: fraction() }));
      try {
        const through = await this.datasets.newestPosition(prior?.position);
        const step = { study, design, parts, through, derive, amend, watch };
        const state = prior ? await this.advance(step, prior) : await this.build(step);
        this.working.set(id, () => ({ stage: 'Computing the statistics', fraction: 1 }));
        return await work(state, completed(study, design, state.tables.totals, state.tables.aliases), design);
      } finally {
        this.working.delete(id);
      }
    });
  }

  private async build(step: Step): Promise<State> {
    const { parts, through, derive, watch } = step;
    const all = studyOf(step.study, { after: 0, through });
    const enrolment = await derive(enrolmentOf(all));
    const { links, aliases } = await this.aliases(step, enrolment);
    const totals = await derive(totalsOf(all, parts, enrolment, aliases), watch);
    return { position: through, links, tables: { totals, aliases } };
  }

  private async advance(step: Step, prior: State): Promise<State> {
    const { study, design, parts, through, derive, amend, watch } = step;
    const { totals } = prior.tables;
    const kept = prior.sums?.serve(study) ? prior.sums : undefined;
    const hasNews = through > prior.position;
    const news = studyOf(study, { after: prior.position, through });
    const { links, aliases, stale } = hasNews
      ? await this.enrol(step, news, prior)
      : { links: prior.links, aliases: prior.tables.aliases, stale: undefined };
    const unchanged = { position: through, links, tables: { totals, aliases }, sums: kept };

    const active = hasNews ? activeOf(news, parts, aliases) : undefined;
    const units = [active, stale, kept?.matured(design, totals)].filter((each) => each !== undefined);
    const touched = units.length > 0 && (await derive(touchedOf(parts, totals, units)));
    if (!touched || (touched.rows === 0 && !stale)) return unchanged;

    const pieces = [foldedOf(news, parts, touched, aliases, stale)];
    if (stale) {
      const first = await this.datasets.ask(firstAmong(stale));
      pieces.push(recomputedOf(studyOf(study, { after: 0, through }), parts, stale, aliases, first));
    }
    const changed = await derive(union(...pieces), watch);
    const isFew = changed.rows <= totals.rows * MOST_TOUCHED;
    return {
      ...unchanged,
      sums: isFew ? await kept?.revised(study, design, touched, changed) : undefined,
      tables: { totals: await amend(totals, changed, 'unit'), aliases },
    };
  }

  /** Takes in new exposures and links. `stale` is the enrolment of the units that must be computed again, if any. */
  private async enrol(step: Step, news: Study, prior: State): Promise<Linked & { stale?: DerivedTable }> {
    const { totals, aliases: known } = prior.tables;
    const moved = await step.derive(movedOf(news, totals));
    const enrolment = enrolmentAfter(totals, moved);
    const { links, aliases } = await this.aliases(step, enrolment, moved.rows === 0 ? prior : undefined);
    const unfolded = step.parts.filter((part) => !folds(part));
    const others = [
      aliases && aliases !== known ? relinkedOf(known, aliases) : undefined,
      activeOf(news, unfolded, aliases),
    ].filter((units) => units !== undefined);
    const stale = others.length > 0 ? await step.derive(staleOf(totals, moved, others)) : moved;
    return { links, aliases, ...(stale.rows > 0 && { stale }) };
  }

  /** `alike` is a state of the same enrolment, whose aliases stand unless the links have changed. */
  private async aliases(
    { study, through, derive }: Step,
    enrolment: Relation,
    alike?: State,
  ): Promise<Linked> {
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
