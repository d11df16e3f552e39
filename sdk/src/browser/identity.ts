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

/** Until it is saved or claimed, a new id is the page's, so that clients that start together or in turn agree. */
let unsaved: string | undefined;

/** The browser's anonymous id. It belongs to the first user who signs in with it, so the next user gets another. */
export class Identity {
  readonly #store: Store;
  #id: string;
  #owner: string | undefined;
  #era: string | undefined;
  /** The era as last read or written. It lags behind while nothing may be written. */
  #storedEra: string | undefined;
  /** Another tab has forgotten the id, and has yet to save the next. */
  #awaitsId = false;

  constructor(store: Store, inPage: boolean) {
    this.#store = store;
    const { id, owner, era } = this.#saved();
    this.#id = store.cookie() ?? unitId(id) ?? (inPage ? (unsaved ??= randomId()) : randomId());
    this.#owner = id === this.#id ? unitId(owner) : undefined;
    this.#era = this.#storedEra = unitId(era);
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
    if (this.#owner) unsaved = undefined;
    return this.#owner !== before;
  }

  /** Works before consent too: the new id is then not saved, but what an earlier consent left gives way to the era. */
  forget(): void {
    this.#renew();
    this.#store.removeCookie();
    if (this.#store.get(IDENTITY)) this.#write({}, true);
  }

  save(): void {
    this.#store.setCookie(this.#id);
    this.#write({ id: this.#id, owner: this.#owner });
  }

  /** Catches up with other tabs. Returns whether one of them has forgotten the id. */
  follow(): boolean {
    const { id, owner, era } = this.#saved();
    if (id === this.#id) this.#owner ??= unitId(owner);
    if (!unitId(era) || (unitId(era) === this.#storedEra && !(this.#awaitsId && id))) return false;
    this.#renew();
    this.#awaitsId = !id;
    [this.#id, this.#owner] = [unitId(id) ?? this.#id, unitId(owner)];
    this.#era = this.#storedEra = unitId(era);
    return true;
  }

  #renew(): void {
    [this.#id, this.#owner, this.#era] = [randomId(), undefined, randomId()];
    unsaved = undefined;
  }

  #write(saved: Saved, isAllowed?: true): void {
    this.#awaitsId = false;
    if (this.#store.set(IDENTITY, { ...saved, era: this.#era }, isAllowed)) this.#storedEra = this.#era;
  }

  #saved(): Saved {
    return this.#store.get(IDENTITY) ?? {};
  }
}
