import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import type { Content } from '../../core/decision/content.js';
import { diff } from '../../core/decision/diff.js';
import { Refusal } from '../../core/refusal.js';
import type { Edition } from '../rulebook/index.js';
import { type DecisionRow, DraftEntity, type DraftRow } from './decisions.entities.js';
import type { DraftView, ListedDraft } from './decisions.schemas.js';
import { History, type Merged } from './history.js';

const MOST_DRAFTS = 100;

export const draftColumns = {
  id: true,
  base: true,
  revision: true,
  publishAt: true,
  failure: true,
  note: true,
  author: true,
  at: true,
};

export function listDraft({
  id,
  base,
  revision,
  publishAt,
  failure,
  note,
  author,
  at,
}: DraftRow): ListedDraft {
  return {
    id,
    base,
    revision,
    publishAt: publishAt?.toISOString() ?? null,
    failure,
    note,
    author,
    at: at.toISOString(),
  };
}

export const unscheduled = { publishAt: null, publisher: null, failure: null };

/** A draft is kept whatever is wrong with its rules, so that nothing typed is lost. */
@Injectable()
export class DraftStore {
  constructor(private readonly history: History) {}

  async get(decision: DecisionRow, id: number, manager: EntityManager): Promise<DraftRow> {
    const draft = await manager.findOneBy(DraftEntity, { id, decisionId: decision.id });
    if (draft) return draft;
    throw new Refusal(
      'not-found',
      'draft-not-found',
      `"${decision.key}" has no draft ${id}. It may have been published or discarded.`,
    );
  }

  merged(decision: DecisionRow, { base, content }: DraftRow, manager: EntityManager): Promise<Merged> {
    return this.history.merge(decision, base, content as Content, manager);
  }

  async view(decision: DecisionRow, draft: DraftRow, manager: EntityManager): Promise<DraftView> {
    const { live, content, conflicts } = await this.merged(decision, draft, manager);
    return {
      ...listDraft(draft),
      content,
      live: decision.version,
      differences: diff(live, content),
      conflicts,
    };
  }

  async add(
    edition: Edition,
    decision: DecisionRow,
    base: number,
    content: Content,
    note: string | null = null,
  ): Promise<DraftRow> {
    if ((await edition.manager.countBy(DraftEntity, { decisionId: decision.id })) >= MOST_DRAFTS) {
      throw new Refusal(
        'conflict',
        'too-many-drafts',
        `A decision has at most ${MOST_DRAFTS} drafts. Discard some.`,
      );
    }
    const draft = await edition.manager.save(DraftEntity, {
      decisionId: decision.id,
      base,
      revision: 1,
      content,
      note,
      author: edition.change.actor.name,
      at: new Date(),
      ...unscheduled,
    });
    await this.record(edition, decision, draft, 'created');
    return draft;
  }

  async update(
    edition: Edition,
    decision: DecisionRow,
    draft: DraftRow,
    action: string,
    fields: Partial<DraftRow>,
  ): Promise<DraftRow> {
    await edition.manager.update(DraftEntity, draft.id, fields);
    const updated = { ...draft, ...fields };
    await this.record(edition, decision, updated, action);
    return updated;
  }

  async discard(edition: Edition, decision: DecisionRow, draft: DraftRow): Promise<void> {
    await edition.manager.delete(DraftEntity, draft.id);
    await this.record(edition, decision, draft, 'discarded');
  }

  private record(
    { change, environment }: Edition,
    { key }: DecisionRow,
    draft: DraftRow,
    action: string,
  ): Promise<void> {
    return change.record({
      action: `draft.${action}`,
      subject: key,
      scope: environment,
      after: listDraft(draft),
    });
  }
}
