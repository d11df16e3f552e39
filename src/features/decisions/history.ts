import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager, type FindOperator, LessThan, MoreThan } from 'typeorm';
import type { DecisionConfig } from '#evaluator';
import { blankContent, type Content } from '../../core/decision/content.js';
import { diff } from '../../core/decision/diff.js';
import { merge } from '../../core/decision/merge.js';
import { Refusal } from '../../core/refusal.js';
import { type DecisionRow, VersionEntity, type VersionRow } from './decisions.entities.js';
import type { ListedVersion, VersionView } from './decisions.schemas.js';

const PAGE = 100;

export interface Merged {
  live: Content;
  content: Content;
  /** With only the fields that conflict. */
  conflicts: ListedVersion[];
}

/** Reads a decision's versions, which never change. */
@Injectable()
export class History {
  constructor(private readonly database: DataSource) {}

  page(decision: DecisionRow, before = decision.version + 1): Promise<ListedVersion[]> {
    return this.listed(decision, LessThan(before), this.database.manager, PAGE);
  }

  async view(decision: DecisionRow, version: number): Promise<VersionView> {
    const { manager } = this.database;
    const content = await this.column(decision, version, 'content', manager);
    const [listed] = await this.listed(decision, LessThan(version + 1), manager, 1);
    const differences = diff(await this.content(decision, version - 1, manager), content as Content);
    return { ...listed!, content: content as Content, differences };
  }

  /** Version 0 is the blank that a new decision begins from. */
  async content(decision: DecisionRow, version: number, manager = this.database.manager): Promise<Content> {
    return version === 0
      ? blankContent
      : ((await this.column(decision, version, 'content', manager)) as Content);
  }

  async liveConfig(decision: DecisionRow, manager: EntityManager): Promise<DecisionConfig> {
    return (await this.column(decision, decision.version, 'config', manager)) as DecisionConfig;
  }

  /** Puts content that was edited from version `base` on top of the live version. */
  async merge(decision: DecisionRow, base: number, edited: Content, manager: EntityManager): Promise<Merged> {
    const live = await this.content(decision, decision.version, manager);
    if (base === decision.version) return { live, content: edited, conflicts: [] };
    const { content, conflicts } = merge(await this.content(decision, base, manager), live, edited);
    const later = await this.listed(decision, MoreThan(base), manager);
    return {
      live,
      content,
      conflicts: later
        .map((version) => ({
          ...version,
          fields: conflicts.filter((field) => version.fields.includes(field)),
        }))
        .filter(({ fields }) => fields.length > 0),
    };
  }

  private async listed(
    { id }: DecisionRow,
    version: FindOperator<number>,
    manager: EntityManager,
    take?: number,
  ): Promise<ListedVersion[]> {
    const rows = await manager.find(VersionEntity, {
      select: { decisionId: true, version: true, fields: true, note: true, author: true, at: true },
      where: { decisionId: id, version },
      order: { version: 'DESC' },
      take,
    });
    return rows.map(({ version, fields, note, author, at }) => ({
      version,
      fields,
      note,
      author,
      at: at.toISOString(),
    }));
  }

  private async column(
    decision: DecisionRow,
    version: number,
    name: keyof VersionRow & ('content' | 'config'),
    manager: EntityManager,
  ): Promise<object> {
    const row = await manager.findOne(VersionEntity, {
      select: { decisionId: true, version: true, [name]: true },
      where: { decisionId: decision.id, version },
    });
    if (row) return row[name];
    const known = decision.version > 0 ? `The newest is ${decision.version}.` : 'It was never published.';
    throw new Refusal(
      'not-found',
      'version-not-found',
      `"${decision.key}" has no version ${version}. ${known}`,
    );
  }
}

export function refuseConflicts(conflicts: readonly ListedVersion[]): void {
  if (conflicts.length === 0) return;
  const changes = conflicts.map(
    ({ author, fields, version }) => `${author} changed the ${fields.join(' and ')} in version ${version}`,
  );
  throw new Refusal(
    'conflict',
    'edit-conflict',
    `Since this edit began, ${changes.join('; ')}. Compare it with the live version, then overrule that or edit again.`,
  );
}
