import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { isLimited, type Reader } from '../../../core/board/limits.js';
import { Refusal } from '../../../core/refusal.js';
import { isStorable } from '../../../core/text.js';
import { refuseFaults } from '../../../core/validate.js';
import { ExperimentStore } from '../../experiments/index.js';
import { type Actor, Changes, type Environment, newSecret } from '../../team/index.js';
import { BoardChecks } from '../board-checks.js';
import { LinkEntity, type LinkRow } from '../boards.entities.js';
import { Boards } from '../boards.js';
import { tileOf } from '../tiles.js';
import type { CreatedLink, LinkEdit, LinkView, NewLink, Target } from './links.schemas.js';

function view({ id, target, hash, terms, createdAt }: LinkRow): LinkView {
  return { id, target, ...terms, signed: hash === null, createdAt: createdAt.toISOString() };
}

export function refuseFilteredResults({ kind }: Target, reader: Reader): void {
  if (kind !== 'experiment' || !isLimited(reader)) return;
  throw new Refusal(
    'invalid',
    'results-not-filterable',
    "An experiment's results cover all its units, and cannot be limited to a viewer. Leave out the attributes, filters and masks, or share a tile that is split by variant.",
  );
}

@Injectable()
export class Links {
  constructor(
    private readonly database: DataSource,
    private readonly changes: Changes,
    private readonly boards: Boards,
    private readonly experiments: ExperimentStore,
    private readonly checks: BoardChecks,
  ) {}

  async list({ id }: Environment): Promise<LinkView[]> {
    const where = { environmentId: id };
    return (await this.database.manager.find(LinkEntity, { where, order: { createdAt: 'ASC' } })).map(view);
  }

  async create(
    actor: Actor,
    environment: Environment,
    { target, signed, ...terms }: NewLink,
  ): Promise<CreatedLink> {
    await this.check(environment, target, terms);
    return this.changes.make(actor, 'administer', async (change) => {
      const secret = signed ? undefined : newSecret('link');
      const link: LinkRow = {
        id: randomUUID(),
        environmentId: environment.id,
        ...(await this.ownerOf(environment, target, change.manager)),
        target,
        hash: secret?.hash ?? null,
        terms,
        createdAt: new Date(),
      };
      await change.manager.save(LinkEntity, link);
      await change.record({
        action: 'link.created',
        subject: terms.name,
        scope: environment,
        after: view(link),
      });
      return { ...view(link), token: secret?.text ?? null };
    });
  }

  async update(actor: Actor, environment: Environment, id: string, edit: LinkEdit): Promise<LinkView> {
    await this.check(environment, (await this.get(environment, id, this.database.manager)).target, edit);
    return this.changes.make(actor, 'administer', async (change) => {
      const before = await this.get(environment, id, change.manager);
      const after = await change.manager.save(LinkEntity, { ...before, terms: { ...before.terms, ...edit } });
      await change.record({
        action: 'link.updated',
        subject: after.terms.name,
        scope: environment,
        before: view(before),
        after: view(after),
      });
      return view(after);
    });
  }

  revoke(actor: Actor, environment: Environment, id: string): Promise<void> {
    return this.changes.make(actor, 'administer', async (change) => {
      const before = view(await this.get(environment, id, change.manager));
      await change.manager.delete(LinkEntity, id);
      await change.record({ action: 'link.revoked', subject: before.name, scope: environment, before });
    });
  }

  private async get(environment: Environment, id: string, manager: EntityManager): Promise<LinkRow> {
    const link =
      isStorable(id) && (await manager.findOneBy(LinkEntity, { id, environmentId: environment.id }));
    if (!link) throw new Refusal('not-found', 'link-not-found', 'There is no such link in this environment.');
    return link;
  }

  private async check(
    environment: Environment,
    target: Target,
    { viewer = null, expiresAt }: LinkEdit,
  ): Promise<void> {
    if (expiresAt && Date.parse(expiresAt) <= Date.now())
      refuseFaults([{ path: 'expiresAt', message: 'This time has passed. Give a later one' }]);
    refuseFilteredResults(target, { viewer });
    await this.checks.ofViewer(environment, viewer);
  }

  private async ownerOf(
    environment: Environment,
    target: Target,
    manager: EntityManager,
  ): Promise<Pick<LinkRow, 'boardId' | 'experimentId'>> {
    if (target.kind === 'experiment') {
      const { id } = await this.experiments.get(environment, target.experiment, manager);
      return { boardId: null, experimentId: id };
    }
    const { id, definition } = await this.boards.get(environment, target.board, manager);
    if (target.kind === 'tile') tileOf(definition, target.tile);
    return { boardId: id, experimentId: null };
  }
}
