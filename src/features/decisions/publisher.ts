import { Injectable } from '@nestjs/common';
import type { DecisionConfig } from '#evaluator';
import type { Content } from '../../core/decision/content.js';
import { changedFields } from '../../core/decision/merge.js';
import { unpublishedConfig } from '../../core/decision/review.js';
import { type Fault, Refusal } from '../../core/refusal.js';
import { refuseFaults } from '../../core/validate.js';
import type { Edition } from '../rulebook/index.js';
import { DecisionEntity, type DecisionRow, VersionEntity } from './decisions.entities.js';
import type { Summary } from './decisions.schemas.js';
import { History } from './history.js';
import { Reviewer } from './reviewer.js';

interface Options {
  note?: string | null | undefined;
  /** Its examples are not run: they passed before, and going back must not wait for them. */
  isRollback?: boolean;
}

function summaryOf(content: Content, type: Summary['type'], at: Date | null): Summary {
  const { name, audited, table } = content;
  return {
    name,
    type,
    form: table ? 'table' : 'rules',
    public: content.public,
    audited,
    publishedAt: at?.toISOString() ?? null,
  };
}

function serve(edition: Edition, config: DecisionConfig, enabled: boolean): Promise<void> {
  return edition.enter({ kind: 'decision', config }, enabled);
}

/** Every change to what a decision serves. Each method is one step of a larger change. */
@Injectable()
export class Publisher {
  constructor(
    private readonly history: History,
    private readonly reviewer: Reviewer,
  ) {}

  /** Claims the key. Nothing of `content` is served. */
  async create(edition: Edition, key: string, content: Content): Promise<DecisionRow> {
    const { environment, change, book } = edition;
    if (book.has({ kind: 'decision', key }))
      throw new Refusal('conflict', 'key-taken', `There is already a decision "${key}".`);
    await serve(edition, unpublishedConfig(key), true);
    await change.record({ action: 'decision.created', subject: key, scope: environment });
    return change.manager.save(DecisionEntity, {
      environmentId: environment.id,
      key,
      enabled: true,
      version: 0,
      summary: summaryOf(content, null, null),
    });
  }

  /** Makes the content the next version, unless it is live already. Resolves to its warnings. */
  async publish(
    edition: Edition,
    decision: DecisionRow,
    content: Content,
    { note = null, isRollback }: Options = {},
  ): Promise<Fault[]> {
    const { environment, change, manager } = edition;
    const live = await this.history.content(decision, decision.version, manager);
    const fields = changedFields(live, content);
    const isLive = fields.length === 0 && decision.version > 0;
    if (isLive && !edition.book.isOutdated({ kind: 'decision', key: decision.key })) return [];

    const { config, faults, warnings } = isRollback
      ? await this.reviewer.review(edition, { ...decision, summary: undefined }, { ...content, examples: [] })
      : await this.reviewer.review(edition, decision, content);
    refuseFaults(faults);
    const { version, type } = config!;
    const at = new Date();
    await serve(edition, config!, decision.enabled);
    await manager.insert(VersionEntity, {
      decisionId: decision.id,
      version,
      content,
      config: config!,
      fields,
      note,
      author: change.actor.name,
      at,
    });
    await manager.update(DecisionEntity, decision.id, { version, summary: summaryOf(content, type, at) });

    // The history has the tables, which may be megabytes each.
    const audited = ({ table, ...side }: Content): object =>
      Object.fromEntries(
        fields.map((field) => [
          field,
          field === 'table' ? table && `${table.rows.length} rows` : side[field],
        ]),
      );
    await change.record({
      action: isRollback ? 'decision.rolled-back' : 'decision.published',
      subject: decision.key,
      scope: environment,
      before: decision.version > 0 ? { version: decision.version, ...audited(live) } : undefined,
      after: { version, ...audited(content) },
    });
    return warnings;
  }

  async switch(edition: Edition, decision: DecisionRow, enabled: boolean): Promise<void> {
    if (decision.enabled === enabled) return;
    const { environment, change, manager } = edition;
    if (decision.version > 0) await serve(edition, await this.history.liveConfig(decision, manager), enabled);
    await manager.update(DecisionEntity, decision.id, { enabled });
    await change.record({
      action: enabled ? 'decision.switched-on' : 'decision.switched-off',
      subject: decision.key,
      scope: environment,
      before: { enabled: !enabled },
      after: { enabled },
    });
  }

  async remove(edition: Edition, decision: DecisionRow): Promise<void> {
    const { environment, change, manager } = edition;
    const before = await this.history.content(decision, decision.version, manager);
    await edition.remove({ kind: 'decision', key: decision.key });
    await manager.delete(DecisionEntity, decision.id);
    await change.record({ action: 'decision.deleted', subject: decision.key, scope: environment, before });
  }
}
