import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { type Content, withEdit } from '../../core/decision/content.js';
import { refuseStale } from '../../core/refusal.js';
import { invalidInput, refuseFaults } from '../../core/validate.js';
import { type Edition, Rulebook } from '../rulebook/index.js';
import type { Actor, Environment } from '../team/index.js';
import { DecisionStore } from './decision-store.js';
import { type DecisionRow, DraftEntity, type DraftRow } from './decisions.entities.js';
import type { ChangeRequest, DecisionView, DraftEdit, DraftView, Publication } from './decisions.schemas.js';
import { DraftStore, unscheduled } from './draft-store.js';
import { History, refuseConflicts } from './history.js';
import { Publisher } from './publisher.js';
import { Reviewer } from './reviewer.js';

export const DRAFT_SCHEDULED = 'draft-scheduled';

export interface DraftAddress {
  environment: Environment;
  key: string;
  id: number;
}

type Work<Result> = (edition: Edition, decision: DecisionRow, draft: DraftRow) => Promise<Result>;

@Injectable()
export class Drafts {
  constructor(
    private readonly database: DataSource,
    private readonly rulebook: Rulebook,
    private readonly decisions: DecisionStore,
    private readonly store: DraftStore,
    private readonly history: History,
    private readonly reviewer: Reviewer,
    private readonly publisher: Publisher,
  ) {}

  async get({ environment, key, id }: DraftAddress): Promise<DraftView> {
    const { manager } = this.database;
    const decision = await this.decisions.get(environment, key);
    return this.store.view(decision, await this.store.get(decision, id, manager), manager);
  }

  create(
    actor: Actor,
    environment: Environment,
    key: string,
    { version, note, ...edit }: ChangeRequest,
  ): Promise<DraftView> {
    return this.rulebook.edit(actor, environment, async (edition) => {
      const decision = await this.decisions.get(environment, key, edition.manager);
      const base = version ?? decision.version;
      const content = withEdit(await this.history.content(decision, base, edition.manager), edit);
      return this.store.view(
        decision,
        await this.store.add(edition, decision, base, content, note),
        edition.manager,
      );
    });
  }

  /** An edit cancels the draft's schedule, so that only what someone saw and chose gets published. */
  update(
    actor: Actor,
    address: DraftAddress,
    { revision, version, overrule, note, ...edit }: DraftEdit,
  ): Promise<DraftView> {
    return this.edit(actor, address, revision, async (edition, decision, draft) => {
      const seen = Math.max(draft.base, version ?? decision.version);
      const { content, conflicts } = await this.store.merged(
        { ...decision, version: seen },
        draft,
        edition.manager,
      );
      const isSettled = overrule || conflicts.length === 0;
      const updated = await this.store.update(edition, decision, draft, 'updated', {
        base: isSettled ? seen : draft.base,
        content: withEdit(isSettled ? content : (draft.content as Content), edit),
        revision: draft.revision + 1,
        note: note === undefined ? draft.note : note,
        author: actor.name,
        at: new Date(),
        ...unscheduled,
      });
      return this.store.view(decision, updated, edition.manager);
    });
  }

  publish(actor: Actor, address: DraftAddress, { revision, at, note }: Publication): Promise<DecisionView> {
    return this.edit(actor, address, revision, async (edition, decision, draft) => {
      const { content, conflicts } = await this.store.merged(decision, draft, edition.manager);
      refuseConflicts(conflicts);
      if (at) {
        const publishAt = new Date(at);
        if (publishAt <= new Date())
          throw invalidInput([{ path: ['at'], message: 'That time has passed. Give a later one' }]);
        refuseFaults((await this.reviewer.review(edition, decision, content)).faults);
        const schedule = {
          publishAt,
          publisher: actor,
          failure: null,
          note: note ?? draft.note,
          revision: draft.revision + 1,
        };
        await this.store.update(edition, decision, draft, 'scheduled', schedule);
        await edition.change.announce(DRAFT_SCHEDULED, address.environment.id);
      } else {
        await this.publisher.publish(edition, decision, content, { note: note ?? draft.note });
        await edition.manager.delete(DraftEntity, draft.id);
      }
      return this.decisions.view(edition, address.key);
    });
  }

  /** `failure` says why, when it is the schedule itself that gives up. */
  unschedule(
    actor: Actor,
    address: DraftAddress,
    revision?: number,
    failure: string | null = null,
  ): Promise<void> {
    return this.edit(actor, address, revision, async (edition, decision, draft) => {
      const fields = { ...unscheduled, failure, revision: draft.revision + 1 };
      await this.store.update(edition, decision, draft, failure ? 'refused' : 'unscheduled', fields);
    });
  }

  discard(actor: Actor, address: DraftAddress): Promise<void> {
    return this.edit(actor, address, undefined, (edition, decision, draft) =>
      this.store.discard(edition, decision, draft),
    );
  }

  private edit<Result>(
    actor: Actor,
    { environment, key, id }: DraftAddress,
    revision: number | undefined,
    work: Work<Result>,
  ): Promise<Result> {
    return this.rulebook.edit(actor, environment, async (edition) => {
      const decision = await this.decisions.get(environment, key, edition.manager);
      const draft = await this.store.get(decision, id, edition.manager);
      refuseStale(`The draft, last saved by ${draft.author},`, revision, draft.revision);
      return work(edition, decision, draft);
    });
  }
}
