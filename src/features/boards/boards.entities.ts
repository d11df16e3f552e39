import { EntitySchema } from 'typeorm';
import type { Board } from '../../core/board/definition.js';
import type { LinkTerms, Target } from './links/links.schemas.js';
import type { Delivery, SubscriptionTerms } from './subscriptions/subscriptions.schemas.js';

export interface BoardRow {
  id: number;
  environmentId: number;
  key: string;
  version: number;
  definition: Board;
}

export interface LinkRow {
  id: string;
  environmentId: number;
  boardId: number | null;
  experimentId: number | null;
  target: Target;
  /** Of its secret. Null if it opens only when signed. */
  hash: string | null;
  terms: LinkTerms;
  createdAt: Date;
}

export interface SubscriptionRow {
  id: string;
  boardId: number;
  terms: SubscriptionTerms;
  /** Of the next try while a delivery has recipients waiting, and otherwise of the next delivery. */
  dueAt: Date;
  delivery: Delivery | null;
  createdAt: Date;
}

const environmentId = { type: 'integer', name: 'environment_id' } as const;
const boardId = { type: 'integer', name: 'board_id' } as const;
const createdAt = { type: 'timestamptz', name: 'created_at' } as const;

export const BoardEntity = new EntitySchema<BoardRow>({
  name: 'boards',
  columns: {
    id: { type: 'integer', primary: true, generated: true },
    environmentId,
    key: { type: 'text' },
    version: { type: 'integer' },
    definition: { type: 'json' },
  },
});

export const LinkEntity = new EntitySchema<LinkRow>({
  name: 'links',
  columns: {
    id: { type: 'text', primary: true },
    environmentId,
    boardId: { ...boardId, nullable: true },
    experimentId: { type: 'integer', name: 'experiment_id', nullable: true },
    target: { type: 'json' },
    hash: { type: 'text', nullable: true },
    terms: { type: 'json' },
    createdAt,
  },
});

export const SubscriptionEntity = new EntitySchema<SubscriptionRow>({
  name: 'subscriptions',
  columns: {
    id: { type: 'text', primary: true },
    boardId,
    terms: { type: 'json' },
    dueAt: { type: 'timestamptz', name: 'due_at' },
    delivery: { type: 'json', nullable: true },
    createdAt,
  },
});

export const boardEntities = [BoardEntity, LinkEntity, SubscriptionEntity];
