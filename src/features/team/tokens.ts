import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { Refusal } from '../../core/refusal.js';
import { Settings } from '../../infra/config/settings.js';
import type { Actor } from './access.js';
import { Changes } from './changes.js';
import { newCredential, viewCredential } from './credentials.js';
import { hashSecret } from './secrets.js';
import { TokenEntity } from './team.entities.js';
import type { CredentialView } from './team.schemas.js';

/** API tokens act in the management API with the role of whoever made them. */
@Injectable()
export class Tokens {
  private readonly adminHash: string | undefined;

  constructor(
    private readonly database: DataSource,
    private readonly changes: Changes,
    { adminToken }: Settings,
  ) {
    this.adminHash = adminToken && hashSecret(adminToken);
  }

  async actorFor(secret: string): Promise<Actor | undefined> {
    const hash = hashSecret(secret);
    if (hash === this.adminHash) return { name: 'LIFTGATE_ADMIN_TOKEN', role: 'owner', userId: null };
    const token = await this.database.manager.findOneBy(TokenEntity, { hash });
    return token ? { name: `token "${token.name}"`, role: token.role, userId: token.userId } : undefined;
  }

  async list(): Promise<CredentialView[]> {
    return (await this.database.manager.find(TokenEntity, { order: { createdAt: 'ASC' } })).map(
      viewCredential,
    );
  }

  create(actor: Actor, name: string): Promise<CredentialView & { token: string }> {
    return this.changes.make(actor, 'administer', async (change) => {
      const { secret, credential } = newCredential('token', name);
      await change.manager.insert(TokenEntity, { ...credential, role: actor.role, userId: actor.userId });
      await change.record({ action: 'token.created', subject: name, after: viewCredential(credential) });
      return { ...viewCredential(credential), token: secret };
    });
  }

  revoke(actor: Actor, id: string): Promise<void> {
    return this.changes.make(actor, 'administer', async (change) => {
      const token = await change.manager.findOneBy(TokenEntity, { id });
      if (!token) throw new Refusal('not-found', 'token-not-found', 'There is no such token.');
      await change.manager.delete(TokenEntity, { id });
      await change.record({ action: 'token.revoked', subject: token.name, before: viewCredential(token) });
    });
  }
}
