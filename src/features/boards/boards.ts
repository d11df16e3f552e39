import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import type { Board } from '../../core/board/definition.js';
import { valuesOf } from '../../core/board/narrowing.js';
import { notFound, Refusal, refuseStale } from '../../core/refusal.js';
import { keySchema } from '../../core/text.js';
import { Catalog } from '../catalog/index.js';
import { type Actor, type Change, Changes, type Environment } from '../team/index.js';
import { BoardChecks } from './board-checks.js';
import { BoardEntity, type BoardRow, LinkEntity } from './boards.entities.js';
import type { BoardEdit, BoardView } from './boards.schemas.js';

export const viewBoard = ({ definition, version }: BoardRow): BoardView => ({ ...definition, version });

@Injectable()
export class Boards {
  constructor(
    private readonly database: DataSource,
    private readonly changes: Changes,
    private readonly checks: BoardChecks,
    catalog: Catalog,
  ) {
    catalog.register({
      uses: async (manager, environment) =>
        (await this.list(environment, manager)).flatMap(({ key, definition: { tiles, filters } }) =>
          [...tiles.map(({ pipeline }) => pipeline), ...filters.map(valuesOf)].map((pipeline) => ({
            kind: 'board',
            key,
            pipeline,
          })),
        ),
    });
  }

  list({ id }: Environment, manager = this.database.manager): Promise<BoardRow[]> {
    return manager.find(BoardEntity, { where: { environmentId: id }, order: { key: 'ASC' } });
  }

  async get(environment: Environment, key: string, manager = this.database.manager): Promise<BoardRow> {
    const board =
      keySchema.safeParse(key).success &&
      (await manager.findOneBy(BoardEntity, { environmentId: environment.id, key }));
    if (board) return board;
    throw notFound(
      'board',
      key,
      (await this.list(environment, manager)).map((known) => known.key),
    );
  }

  async create(actor: Actor, environment: Environment, board: Board): Promise<BoardView> {
    await this.checks.ofBoard(environment, undefined, board);
    return this.changes.make(actor, 'configure', async (change) => {
      const place = { environmentId: environment.id, key: board.key };
      if (await change.manager.existsBy(BoardEntity, place))
        throw new Refusal('conflict', 'key-taken', `There is already a board "${board.key}".`);
      await change.manager.insert(BoardEntity, { ...place, version: 1, definition: board });
      await change.record({ action: 'board.created', subject: board.key, scope: environment, after: board });
      return { ...board, version: 1 };
    });
  }

  async replace(
    actor: Actor,
    environment: Environment,
    key: string,
    { version, ...fields }: BoardEdit,
  ): Promise<BoardView> {
    const after = { key, ...fields };
    await this.checks.ofBoard(environment, (await this.get(environment, key)).definition, after);
    return this.changes.make(actor, 'configure', async (change) => {
      const stored = await this.get(environment, key, change.manager);
      refuseStale(`"${key}"`, version, stored.version);
      await change.manager.update(BoardEntity, stored.id, { version: stored.version + 1, definition: after });
      await change.record({
        action: 'board.updated',
        subject: key,
        scope: environment,
        before: stored.definition,
        after,
      });
      await this.revokeOrphans(change, environment, stored.id, after);
      return { ...after, version: stored.version + 1 };
    });
  }

  /** Its links and subscriptions go with it. */
  remove(actor: Actor, environment: Environment, key: string): Promise<void> {
    return this.changes.make(actor, 'configure', async (change) => {
      const { id, definition: before } = await this.get(environment, key, change.manager);
      await change.manager.delete(BoardEntity, id);
      await change.record({ action: 'board.deleted', subject: key, scope: environment, before });
    });
  }

  /** Or the link to a removed tile would show the next one to take its key. */
  private async revokeOrphans(
    change: Change,
    scope: Environment,
    boardId: number,
    { tiles }: Board,
  ): Promise<void> {
    for (const { id, target, terms } of await change.manager.findBy(LinkEntity, { boardId })) {
      if (target.kind !== 'tile' || tiles.some(({ key }) => key === target.tile)) continue;
      await change.manager.delete(LinkEntity, id);
      await change.record({
        action: 'link.revoked',
        subject: terms.name,
        scope,
        before: { target, ...terms },
      });
    }
  }
}
