/// <reference lib="dom" />
import { ANONYMOUS_ID_COOKIE } from '../bootstrap.js';
import type { Settings } from './options.js';

export const PREFIX = 'liftgate:';
/** Set and removed at once, which tells other tabs. */
export const WITHDRAWN = 'withdrawn';
const YEAR_SECONDS = 31_536_000;

/** With storage blocked, even naming `localStorage` throws. */
export function unlessBlocked<Result>(access: () => Result): Result | undefined {
  try {
    return access();
  } catch {
    return undefined;
  }
}

/** Local storage and the id's cookie, either of which may be blocked, full or overwritten by other code. */
export class Store {
  /** Whether the user has consented. What is there can always be read, since it was written with consent. */
  writable = false;
  /** Begins the names of what belongs to one environment. */
  readonly scope: string;
  readonly #settings: Settings;

  constructor(settings: Settings) {
    this.#settings = settings;
    this.scope = `${settings.key.slice(-8)}:`;
  }

  get(name: string): unknown {
    return this.#access(() => JSON.parse(localStorage.getItem(PREFIX + name)!) as unknown);
  }

  /** False if it could not be stored. The older value is then gone too. */
  set(name: string, value: unknown, isAllowed = this.writable): boolean {
    if (!isAllowed) return false;
    const stored = this.#access(() => (localStorage.setItem(PREFIX + name, JSON.stringify(value)), true));
    if (!stored) this.remove(name);
    return !!stored;
  }

  remove(name: string): void {
    this.#access(() => localStorage.removeItem(PREFIX + name));
  }

  names(start: string): string[] {
    return (this.#access(() => Object.keys(localStorage)) ?? [])
      .filter((name) => name.startsWith(PREFIX + start))
      .map((name) => name.slice(PREFIX.length));
  }

  cookie(): string | undefined {
    const pattern = new RegExp(`(?:^|; )${ANONYMOUS_ID_COOKIE}=([^;]+)`);
    return this.#access(() => decodeURIComponent(pattern.exec(document.cookie)?.[1] ?? '') || undefined);
  }

  /** A cookie that is right is left alone: Safari keeps one that a server has set for longer. */
  setCookie(id: string): void {
    if (this.writable && id !== this.cookie()) this.#writeCookie(id, YEAR_SECONDS);
  }

  removeCookie(): void {
    this.#writeCookie('', 0);
  }

  erase(): void {
    const names = this.names('');
    names.forEach((name) => this.remove(name));
    this.removeCookie();
    if (names.length > 0) this.#access(() => localStorage.setItem(PREFIX + WITHDRAWN, '1'));
    this.remove(WITHDRAWN);
  }

  #writeCookie(id: string, seconds: number): void {
    const { cookieDomain } = this.#settings;
    this.#access(() => {
      const secure = location.protocol === 'https:' ? '; secure' : '';
      const domain = cookieDomain ? `; domain=${cookieDomain}` : '';
      // One that a server has set for this host alone is another cookie, and would be read first.
      if (domain) document.cookie = `${ANONYMOUS_ID_COOKIE}=; path=/; max-age=0`;
      document.cookie = `${ANONYMOUS_ID_COOKIE}=${encodeURIComponent(id)}; path=/; max-age=${seconds}; samesite=lax${secure}${domain}`;
    });
  }

  #access<Result>(access: () => Result): Result | undefined {
    return this.#settings.live ? unlessBlocked(access) : undefined;
  }
}
