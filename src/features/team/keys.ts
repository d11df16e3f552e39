import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { Refusal } from '../../core/refusal.js';
import type { Actor } from './access.js';
import { Changes } from './changes.js';
import { newCredential, viewCredential } from './credentials.js';
import { KeyRing } from './key-ring.js';
import { type Credential, type Environment, KeyEntity, type KeyKind } from './team.entities.js';
import type { KeyView, NewKey } from './team.schemas.js';
import { KEYS_CHANGED } from './topics.js';

function view(key: Credential & { kind: KeyKind }): KeyView {
  return { ...viewCredential(key), kind: key.kind };
}

/** Server and client keys let apps decide and send events in one environment. */
@Injectable()
export class Keys {
  constructor(
    private readonly database: DataSource,
    private readonly changes: Changes,
    private readonly ring: KeyRing,
  ) {}

  async list({ id }: Environment): Promise<KeyView[]> {
    const keys = await this.database.manager.find(KeyEntity, {
      where: { environmentId: id },
      order: { createdAt: 'ASC' },
    });
    return keys.map(view);
  }

  create(
    actor: Actor,
    environment: Environment,
    { kind, name = `${kind} key` }: NewKey,
  ): Promise<KeyView & { key: string }> {
    return this.changes.make(actor, 'administer', async (change) => {
      const { secret, credential } = newCredential(kind, name);
      const key = { ...credential, kind, environmentId: environment.id };
      await change.manager.insert(KeyEntity, key);
      await change.record({ action: 'key.created', subject: name, scope: environment, after: view(key) });
      await change.announce(KEYS_CHANGED, environment.id);
      return { ...view(key), key: secret };
    });
  }

  revoke(actor: Actor, environment: Environment, id: string): Promise<void> {
    return this.changes.make(actor, 'administer', async (change) => {
      const key = await change.manager.findOneBy(KeyEntity, { id, environmentId: environment.id });
      if (!key) throw new Refusal('not-found', 'key-not-found', 'There is no such key in this environment.');
      await change.manager.delete(KeyEntity, { id });
      await change.record({
        action: 'key.revoked',
        subject: key.name,
        scope: environment,
        before: view(key),
      });
      await change.announce(KEYS_CHANGED, environment.id);
      this.ring.withdraw((hash) => hash === key.hash);
    });
  }
}
