/** Tells subscribers when what they can see has changed. */
export class Listeners {
  readonly #all = new Set<() => unknown>();
  readonly #look: () => unknown;
  #seen: string | undefined;

  constructor(look: () => unknown) {
    this.#look = look;
  }

  add(listener: () => unknown): () => void {
    // The same function may be subscribed twice.
    const own = (): unknown => listener();
    this.#all.add(own);
    return () => void this.#all.delete(own);
  }

  /** A listener that throws holds up neither the others nor the caller. */
  notify(): void {
    const seen = JSON.stringify(this.#look());
    if (seen === this.#seen) return;
    this.#seen = seen;
    for (const listener of [...this.#all]) {
      try {
        if (this.#all.has(listener)) listener();
      } catch (error) {
        console.error(error);
      }
    }
  }
}
