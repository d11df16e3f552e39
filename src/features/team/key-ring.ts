import { Injectable, type OnModuleInit } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { Refusal } from '../../core/refusal.js';
import { DatabaseLink } from '../../infra/database/database-link.js';
import { Outbox } from '../../infra/database/outbox.js';
import { SavedCopy } from '../../infra/database/saved-copy.js';
import { hashSecret, signatureMatches } from './secrets.js';
import { KeyEntity, type KeyKind } from './team.entities.js';
import { ENVIRONMENT_REMOVED, KEYS_CHANGED } from './topics.js';

export interface KeyGrant {
  environmentId: number;
  kind: KeyKind;
}

export function requireServerKey(grant: KeyGrant, action: string): KeyGrant {
  if (grant.kind === 'server') return grant;
  throw new Refusal('forbidden', 'server-key-required', `Only a server key may ${action}.`);
}

type Entry = [hash: string, grant: KeyGrant];

const SAVED = 'keys';

/** Every server and client key, in memory, so that serving and ingest never wait for the database. */
@Injectable()
export class KeyRing implements OnModuleInit {
  private byHash = new Map<string, KeyGrant>();
  /** Valid keys that were presented, so that each is hashed once. */
  private presented = new Map<string, KeyGrant>();

  constructor(
    private readonly link: DatabaseLink,
    private readonly copy: SavedCopy,
    private readonly database: DataSource,
    outbox: Outbox,
  ) {
    for (const topic of [KEYS_CHANGED, ENVIRONMENT_REMOVED]) outbox.subscribe(topic, () => this.load());
  }

  onModuleInit(): Promise<void> {
    if (this.link.isOnSavedCopy) this.byHash = new Map(this.copy.read<Entry[]>(SAVED)[0]?.[1]);
    return this.link.whenOpen(() => this.load());
  }

  /** What the key may do. Throws a 401 if it is missing or unknown. */
  require(secret: string | undefined): KeyGrant {
    if (!secret) {
      throw new Refusal(
        'unauthenticated',
        'key-missing',
        'Send a server or client key as "Authorization: Bearer KEY".',
      );
    }
    const grant = this.find(secret);
    if (!grant) {
      throw new Refusal(
        'unauthenticated',
        'key-invalid',
        'This is not a server or client key, or it was revoked. Make one with "liftgate keys create".',
      );
    }
    return grant;
  }

  find(secret: string): KeyGrant | undefined {
    const known = this.presented.get(secret);
    if (known) return known;
    const grant = this.byHash.get(hashSecret(secret));
    if (grant) this.presented.set(secret, grant);
    return grant;
  }

  /** Whether the holder of one of the environment's server keys has signed the message. */
  isSigned(environmentId: number, message: string, signature: unknown): boolean {
    if (typeof signature !== 'string') return false;
    for (const [hash, grant] of this.byHash) {
      if (
        grant.environmentId === environmentId &&
        grant.kind === 'server' &&
        signatureMatches(hash, message, signature)
      )
        return true;
    }
    return false;
  }

  /** Call it as the last step of a change that ends keys, so that no crash or outage after the commit keeps them alive. */
  withdraw(isEnded: (...entry: Entry) => boolean): void {
    this.hold([...this.byHash].filter((entry) => !isEnded(...entry)));
  }

  private async load(): Promise<void> {
    const keys = await this.database.manager.find(KeyEntity);
    this.hold(keys.map(({ hash, environmentId, kind }) => [hash, { environmentId, kind }]));
  }

  private hold(entries: Entry[]): void {
    this.byHash = new Map(entries);
    this.presented = new Map();
    this.copy.save(SAVED, 0, entries);
  }
}
