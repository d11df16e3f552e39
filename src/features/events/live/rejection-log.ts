import { Injectable } from '@nestjs/common';
import type { KeyGrant } from '../../team/index.js';
import { isFields } from '../tracking/fields.js';
import type { RejectedEvent } from './live.schemas.js';

export const RECENT = 100;
const EXCERPT_CHARACTERS = 1000;

/** A copy, because a slice would keep the whole of a large text in memory. */
const excerpt = (text: string): string => Buffer.from(text.slice(0, EXCERPT_CHARACTERS)).toString();

function describe(item: unknown): string | null {
  try {
    return excerpt(
      JSON.stringify(item, (field, value: unknown) => (field === 'writeKey' ? undefined : value)),
    );
  } catch {
    return null;
  }
}

/** Each environment's latest rejections, kept in memory because stock clients ignore the response's body. */
@Injectable()
export class RejectionLog {
  private readonly byEnvironment = new Map<number, RejectedEvent[]>();

  /** A rejection without an item is of a whole request. */
  add({ environmentId, kind }: KeyGrant, rejections: readonly { reason: string; item?: unknown }[]): void {
    const added = rejections.slice(-RECENT).map(({ reason, item }) => ({
      receivedAt: new Date().toISOString(),
      keyKind: kind,
      reason,
      event: isFields(item) && typeof item.event === 'string' ? excerpt(item.event) : null,
      excerpt: item === undefined ? null : describe(item),
    }));
    this.byEnvironment.set(
      environmentId,
      [...added.reverse(), ...this.recent(environmentId)].slice(0, RECENT),
    );
  }

  recent(environmentId: number): RejectedEvent[] {
    return this.byEnvironment.get(environmentId) ?? [];
  }

  forget(environmentId: number): void {
    this.byEnvironment.delete(environmentId);
  }
}
