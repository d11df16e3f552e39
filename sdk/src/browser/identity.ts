import type { Context } from '../evaluator/answer.js';
import { unitId } from '../evaluator/bucketing.js';
import { randomId } from './random-id.js';
import type { Store } from './storage.js';

const IDENTITY = 'identity';

interface Saved {
  id?: string;
  /** The user that the id is linked to. */
  owner?: string;
  /** Changes whenever an id is forgotten, which tells other tabs to forget their user. */
  era?: string;
}

/** The browser's anonymous id. It belongs to the first user who signs in with it, so the next user gets another. */
export class Identity {
  readonly #store: Store;
  #id: string;
  #owner: string | undefined;
  #era: string | undefined;

  constructor(store: Store) {
    this.#store = store;
    const { id, owner, era } = this.#saved();
    this.#id = store.cookie() ?? unitId(id) ?? randomId();
    this.#owner = id === this.#id ? unitId(owner) : undefined;
    this.#era = unitId(era);
  }

  /** Adds the anonymous id to a context, or adopts the one that it has. */
  complete(context: Context): Context {
    const given = unitId(context.anonymousId);
    const user = unitId(context.userId);
    if (given && given !== this.#id) [this.#id, this.#owner] = [given, undefined];
    if (user && this.#owner && user !== this.#owner) this.#renew();
    return { ...context, anonymousId: this.#id };
  }

  /** Whether that makes a new link. */
  claim(userId: unknown): boolean {
    const before = this.#owner;
    this.#owner ??= unitId(userId);
    return this.#owner !== before;
  }

  /** Works before consent too, when the new id cannot be saved. */
  forget(): void {
    this.#renew();
    this.#store.removeCookie();
    this.#store.remove(IDENTITY);
  }

  save(): void {
    this.#store.setCookie(this.#id);
    this.#store.set(IDENTITY, { id: this.#id, owner: this.#owner, era: this.#era } satisfies Saved);
  }

  /** Catches up with other tabs. Returns whether one of them has forgotten the id. */
  follow(): boolean {
    const { id, owner, era } = this.#saved();
    if (id === this.#id) this.#owner ??= unitId(owner);
    if (!unitId(id) || !era || era === this.#era) return false;
    [this.#id, this.#owner, this.#era] = [unitId(id)!, unitId(owner), unitId(era)];
    return true;
  }

  #renew(): void {
    [this.#id, this.#owner, this.#era] = [randomId(), undefined, randomId()];
  }

  #saved(): Saved {
    return this.#store.get(IDENTITY) ?? {};
  }
}
