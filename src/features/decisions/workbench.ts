import { Injectable } from '@nestjs/common';
import { type Config, createEvaluator, type Given, unitId } from '#evaluator';
import { blankContent, type Content, type Situation, withEdit } from '../../core/decision/content.js';
import { explain, type Explanation } from '../../core/decision/explanation.js';
import { Trial } from '../../core/decision/trial.js';
import { Refusal } from '../../core/refusal.js';
import { refuseFaults } from '../../core/validate.js';
import { Assignments } from '../assignments/index.js';
import { Lists } from '../lists/index.js';
import { Profiles } from '../profiles/index.js';
import { type Reading, Rulebook } from '../rulebook/index.js';
import type { Environment } from '../team/index.js';
import { DecisionStore } from './decision-store.js';
import type { DecisionRow } from './decisions.entities.js';
import { DraftStore } from './draft-store.js';
import { History } from './history.js';
import { Reviewer } from './reviewer.js';
import type { Check, Proposal, TrialRequest } from './workbench.schemas.js';

interface Proposed {
  reading: Reading;
  /** Null for a key that is still free. */
  decision: DecisionRow | null;
  content: Content;
}

/** Checks and tries content before it is published, changing nothing. */
@Injectable()
export class Workbench {
  constructor(
    private readonly rulebook: Rulebook,
    private readonly decisions: DecisionStore,
    private readonly drafts: DraftStore,
    private readonly history: History,
    private readonly reviewer: Reviewer,
    private readonly profiles: Profiles,
    private readonly lists: Lists,
    private readonly assignments: Assignments,
  ) {}

  async check(environment: Environment, key: string, proposal: Proposal): Promise<Check> {
    const { reading, decision, content } = await this.open(environment, key, proposal);
    const { config, ...verdict } = await this.reviewer.review(reading, decision ?? { key }, content);
    return { type: config?.type ?? null, ...verdict };
  }

  /** Refuses only what does not compile. `config` holds the proposal and all that it uses. */
  async compile(
    environment: Environment,
    key: string,
    proposal: Proposal,
  ): Promise<Proposed & { config: Config }> {
    const proposed = await this.open(environment, key, proposal);
    const { reading, decision, content } = proposed;
    const { config, faults } = await this.reviewer.compile(reading, decision ?? { key }, content);
    if (!config) refuseFaults(faults);
    return { ...proposed, config: await reading.configWith({ kind: 'decision', config: config! }) };
  }

  async try(
    environment: Environment,
    key: string,
    { situation, ...proposal }: TrialRequest,
  ): Promise<Explanation> {
    const { config } = await this.compile(environment, key, proposal);
    const trial = new Trial(config, {
      profile: await this.storedProfiles(
        environment,
        createEvaluator(config).needs(key)!.profiles,
        situation,
      ),
      inList: (segment, id) => this.lists.has(environment.id, segment, id),
      assigned: (...place) => this.assignments.get(environment.id, ...place),
    });
    return explain(config, key, trial.run(key, situation));
  }

  private async storedProfiles(
    { id }: Environment,
    units: readonly string[],
    { context, profile }: Situation,
  ): Promise<Given['profile']> {
    if (profile) return undefined;
    const wanted = units
      .map((unit) => ({ unit, id: unitId(context[unit])! }))
      .filter((key) => key.id !== undefined);
    const found = wanted.length > 0 ? await this.profiles.lookUp(id, wanted) : [];
    return (unit) => found[wanted.findIndex((key) => key.unit === unit)];
  }

  private async open(environment: Environment, key: string, { draft, ...edit }: Proposal): Promise<Proposed> {
    const reading = await this.rulebook.read(environment);
    const { manager } = reading;
    if (draft === undefined) {
      const decision = await this.decisions.find(environment, key);
      const live = decision ? await this.history.content(decision, decision.version) : blankContent;
      const content = withEdit(live, edit);
      if (content.rules === null && !content.table) {
        throw new Refusal(
          'conflict',
          'not-published',
          `"${key}" has no published rules. Name a draft: "liftgate decisions show" lists them.`,
        );
      }
      return { reading, decision, content };
    }
    const decision = await this.decisions.get(environment, key);
    const { content } = await this.drafts.merged(
      decision,
      await this.drafts.get(decision, draft, manager),
      manager,
    );
    return { reading, decision, content: withEdit(content, edit) };
  }
}
