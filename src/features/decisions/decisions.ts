import { Injectable } from '@nestjs/common';
import { blankContent, type Content, withEdit } from '../../core/decision/content.js';
import { Refusal, refuseStale } from '../../core/refusal.js';
import { type Edition, Rulebook } from '../rulebook/index.js';
import { type Actor, type Environment, environmentOf } from '../team/index.js';
import { DecisionStore } from './decision-store.js';
import type { DecisionRow } from './decisions.entities.js';
import type { ChangeRequest, Creation, DecisionView, Promotion, Rollback } from './decisions.schemas.js';
import { DraftStore } from './draft-store.js';
import { History, refuseConflicts } from './history.js';
import { Publisher } from './publisher.js';

@Injectable()
export class Decisions {
  constructor(
    private readonly rulebook: Rulebook,
    private readonly store: DecisionStore,
    private readonly drafts: DraftStore,
    private readonly history: History,
    private readonly publisher: Publisher,
  ) {}

  async get(environment: Environment, key: string): Promise<DecisionView> {
    return this.store.view(await this.rulebook.read(environment), key);
  }

  create(
    actor: Actor,
    environment: Environment,
    { key, publish, note, ...edit }: Creation,
  ): Promise<DecisionView> {
    return this.rulebook.edit(actor, environment, async (edition) => {
      const content = withEdit(blankContent, edit);
      await this.offer(edition, await this.publisher.create(edition, key, content), content, publish, note);
      return this.store.view(edition, key);
    });
  }

  /** Edits and publishes in one step. */
  change(
    actor: Actor,
    environment: Environment,
    key: string,
    { version, note, ...edit }: ChangeRequest,
  ): Promise<DecisionView> {
    return this.edit(actor, environment, key, async (edition, decision) => {
      const base = version ?? decision.version;
      const edited = withEdit(await this.history.content(decision, base, edition.manager), edit);
      const { content, conflicts } = await this.history.merge(decision, base, edited, edition.manager);
      refuseConflicts(conflicts);
      await this.publisher.publish(edition, decision, content, { note });
    });
  }

  switch(actor: Actor, environment: Environment, key: string, enabled: boolean): Promise<DecisionView> {
    return this.edit(actor, environment, key, (edition, decision) =>
      this.publisher.switch(edition, decision, enabled),
    );
  }

  /** Publishes an earlier version's content as a new version. What is private or audited now stays so. */
  rollBack(
    actor: Actor,
    environment: Environment,
    key: string,
    { to, version, note }: Rollback,
  ): Promise<DecisionView> {
    return this.edit(actor, environment, key, async (edition, decision) => {
      refuseStale(`"${key}"`, version, decision.version);
      const earlier = await this.history.content(decision, to, edition.manager);
      const { summary } = decision;
      const content = {
        ...earlier,
        public: earlier.public && summary.public,
        audited: earlier.audited || summary.audited,
      };
      await this.publisher.publish(edition, decision, content, {
        note: note ?? `Rolled back to version ${to}`,
        isRollback: true,
      });
    });
  }

  /** Offers the live version to another environment, and resolves to the decision there. */
  promote(actor: Actor, source: Environment, key: string, { to, publish }: Promotion): Promise<DecisionView> {
    const target = environmentOf(source.project, to);
    if (target.id === source.id)
      throw new Refusal('invalid', 'same-environment', `It is in ${to} already. Name another environment.`);
    return this.rulebook.edit(actor, target, async (edition) => {
      const original = await this.store.get(source, key, edition.manager);
      if (original.version === 0)
        throw new Refusal('conflict', 'not-published', `Publish "${key}" in ${source.key} first.`);
      const content = await this.history.content(original, original.version, edition.manager);
      const decision =
        (await this.store.find(target, key, edition.manager)) ??
        (await this.publisher.create(edition, key, content));
      await this.offer(
        edition,
        decision,
        content,
        publish,
        `Promoted from version ${original.version} in ${source.key}`,
      );
      return this.store.view(edition, key);
    });
  }

  remove(actor: Actor, environment: Environment, key: string): Promise<void> {
    return this.rulebook.edit(actor, environment, async (edition) =>
      this.publisher.remove(edition, await this.store.get(environment, key, edition.manager)),
    );
  }

  private async offer(
    edition: Edition,
    decision: DecisionRow,
    content: Content,
    publish = false,
    note?: string | null,
  ): Promise<void> {
    if (publish) await this.publisher.publish(edition, decision, content, { note });
    else await this.drafts.add(edition, decision, decision.version, content, note);
  }

  private edit(
    actor: Actor,
    environment: Environment,
    key: string,
    work: (edition: Edition, decision: DecisionRow) => Promise<void>,
  ): Promise<DecisionView> {
    return this.rulebook.edit(actor, environment, async (edition) => {
      await work(edition, await this.store.get(environment, key, edition.manager));
      return this.store.view(edition, key);
    });
  }
}
