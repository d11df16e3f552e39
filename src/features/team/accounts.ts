import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { DataSource, LessThan, MoreThan } from 'typeorm';
import { Refusal } from '../../core/refusal.js';
import type { Actor } from './access.js';
import { Changes } from './changes.js';
import { hashPassword, hashSecret, newSecret, passwordMatches } from './secrets.js';
import { SessionEntity, type User, UserEntity } from './team.entities.js';
import type { Setup, SignIn } from './team.schemas.js';

export const SESSION_SECONDS = 30 * 24 * 60 * 60;

function actorOf({ id, email, role }: User): Actor {
  return { name: email, role, userId: id };
}

@Injectable()
export class Accounts {
  private setupHash: string | undefined;

  constructor(
    private readonly database: DataSource,
    private readonly changes: Changes,
  ) {}

  hasOwner(): Promise<boolean> {
    return this.database.manager.exists(UserEntity);
  }

  /** The token of the owner's link, or null when there is an owner. It lasts until this process ends. */
  async beginSetup(): Promise<string | null> {
    if (await this.hasOwner()) return null;
    const secret = newSecret('setup');
    this.setupHash = secret.hash;
    return secret.text;
  }

  /** Returns a session's secret. */
  async createOwner({ token, password, ...profile }: Setup): Promise<string> {
    const spent = new Refusal(
      'forbidden',
      'setup-link-invalid',
      'This link was used, or is from an earlier start. Sign in, or open the link that the server printed last.',
    );
    if (hashSecret(token) !== this.setupHash) throw spent;
    const owner: User = {
      ...profile,
      id: randomUUID(),
      role: 'owner',
      passwordHash: await hashPassword(password),
    };
    await this.changes.make(actorOf(owner), 'administer', async (change) => {
      if (await change.manager.exists(UserEntity)) throw spent;
      await change.manager.insert(UserEntity, owner);
      await change.record({
        action: 'user.created',
        subject: owner.email,
        after: { ...profile, role: owner.role },
      });
    });
    this.setupHash = undefined;
    return this.openSession(owner);
  }

  /** Returns a session's secret. */
  async signIn({ email, password }: SignIn): Promise<string> {
    const user = await this.database.manager.findOneBy(UserEntity, { email });
    if (!(await passwordMatches(password, user?.passwordHash)) || !user) {
      throw new Refusal(
        'unauthenticated',
        'wrong-credentials',
        'The e-mail address or the password is wrong.',
      );
    }
    return this.openSession(user);
  }

  async signOut(session: string): Promise<void> {
    await this.database.manager.delete(SessionEntity, { hash: hashSecret(session) });
  }

  async actorFor(secret: string): Promise<Actor | undefined> {
    const { manager } = this.database;
    const session = await manager.findOneBy(SessionEntity, {
      hash: hashSecret(secret),
      expiresAt: MoreThan(new Date()),
    });
    return session ? actorOf(await manager.findOneByOrFail(UserEntity, { id: session.userId })) : undefined;
  }

  private async openSession(user: User): Promise<string> {
    const { manager } = this.database;
    const { text, hash } = newSecret('session');
    await manager.delete(SessionEntity, { expiresAt: LessThan(new Date()) });
    await manager.insert(SessionEntity, {
      hash,
      userId: user.id,
      expiresAt: new Date(Date.now() + SESSION_SECONDS * 1000),
    });
    return text;
  }
}
