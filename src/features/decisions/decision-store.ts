import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { notFound } from '../../core/refusal.js';
import { keySchema } from '../../core/text.js';
import type { Reading } from '../rulebook/index.js';
import type { Environment } from '../team/index.js';
import { DecisionEntity, type DecisionRow, DraftEntity } from './decisions.entities.js';
import type { DecisionView, ListedDecision } from './decisions.schemas.js';
import { draftColumns, listDraft } from './draft-store.js';
import { History } from './history.js';

function listed({ key, enabled, version, summary }: DecisionRow): ListedDecision {
  return { key, enabled, version, ...summary };
}

@Injectable()
export class DecisionStore {
  constructor(
    private readonly database: DataSource,
    private readonly history: History,
  ) {}

  rows({ id }: Environment, manager = this.database.manager): Promise<DecisionRow[]> {
    return manager.find(DecisionEntity, { where: { environmentId: id }, order: { key: 'ASC' } });
  }

  async list(environment: Environment): Promise<ListedDecision[]> {
    return (await this.rows(environment)).map(listed);
  }

  async find({ id }: Environment, key: string, manager = this.database.manager): Promise<DecisionRow | null> {
    return keySchema.safeParse(key).success
      ? manager.findOneBy(DecisionEntity, { environmentId: id, key })
      : null;
  }

  async get(environment: Environment, key: string, manager?: EntityManager): Promise<DecisionRow> {
    const decision = await this.find(environment, key, manager);
    if (decision) return decision;
    throw notFound(
      'decision',
      key,
      (await this.rows(environment, manager)).map((other) => other.key),
    );
  }

  async view({ environment, book, manager }: Reading, key: string): Promise<DecisionView> {
    const decision = await this.get(environment, key, manager);
    const drafts = await manager.find(DraftEntity, {
      select: draftColumns,
      where: { decisionId: decision.id },
      order: { at: 'DESC' },
    });
    return {
      ...listed(decision),
      live: decision.version > 0 ? await this.history.content(decision, decision.version, manager) : null,
      drafts: drafts.map(listDraft),
      usedBy: book.usersOf({ kind: 'decision', key }),
    };
  }
}
