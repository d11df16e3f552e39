const SHARDS = 4096;
const FULL = 0.85;
const AFTER_RESIZE = 0.6;

/** An open-addressing table in which a fingerprint may appear once for each span. Zero marks a free slot. */
class Shard {
  readonly fingerprints: Uint32Array;
  readonly spans: Uint16Array;
  /** How many more entries fit. */
  room: number;

  constructor(entries: number) {
    const slots = Math.ceil(entries / AFTER_RESIZE) + 16;
    this.fingerprints = new Uint32Array(slots);
    this.spans = new Uint16Array(slots);
    this.room = Math.floor(slots * FULL);
  }

  /** Ordered like the fingerprints, so that resizing reads and writes memory in order. */
  home(fingerprint: number): number {
    return Math.floor((fingerprint / 2 ** 32) * this.fingerprints.length);
  }

  after(slot: number): number {
    return slot + 1 === this.fingerprints.length ? 0 : slot + 1;
  }

  add(fingerprint: number, span: number): void {
    let slot = this.home(fingerprint);
    for (; this.fingerprints[slot] !== 0; slot = this.after(slot)) {
      if (this.fingerprints[slot] === fingerprint && this.spans[slot] === span) return;
    }
    this.fingerprints[slot] = fingerprint;
    this.spans[slot] = span;
    this.room--;
  }

  find(fingerprint: number): number[] | undefined {
    let spans: number[] | undefined;
    for (let slot = this.home(fingerprint); this.fingerprints[slot] !== 0; slot = this.after(slot)) {
      if (this.fingerprints[slot] === fingerprint) (spans ??= []).push(this.spans[slot]!);
    }
    return spans;
  }

  resized(isLive: (span: number) => boolean): Shard {
    const { fingerprints, spans } = this;
    const keeps = (slot: number): boolean => fingerprints[slot] !== 0 && isLive(spans[slot]!);
    let entries = 0;
    for (let slot = 0; slot < spans.length; slot++) if (keeps(slot)) entries++;
    const shard = new Shard(entries);
    for (let slot = 0; slot < spans.length; slot++)
      if (keeps(slot)) shard.add(fingerprints[slot]!, spans[slot]!);
    return shard;
  }
}

const shardOf = (key: number): number => (key / 2 ** 32) & (SHARDS - 1);
const fingerprintOf = (key: number): number => key >>> 0 || 1;

/**
 * Which spans of arrivals may hold a message key: never too few, and rarely too many. It takes six bytes a slot
 * and one memory access a look-up at any size. Shards resize one at a time, shedding expired spans as they do.
 */
export class KeyIndex {
  private readonly shards: Shard[];
  /** Keeps the compiler from dropping the reads in `prefetch`. */
  private prefetched = 0;

  constructor(
    expected: number,
    private readonly isLive: (span: number) => boolean,
  ) {
    this.shards = Array.from({ length: SHARDS }, () => new Shard(expected / SHARDS));
  }

  /** Reads the slots that these keys will need. In a loop without branches the waits for memory overlap. */
  prefetch(keys: readonly number[]): void {
    for (const key of keys) {
      const shard = this.shards[shardOf(key)]!;
      const slot = shard.home(fingerprintOf(key));
      this.prefetched ^= shard.fingerprints[slot]! ^ shard.spans[slot]!;
    }
  }

  find(key: number): number[] | undefined {
    return this.shards[shardOf(key)]!.find(fingerprintOf(key));
  }

  /** `span` is below 65,536. */
  add(key: number, span: number): void {
    const shard = this.shards[shardOf(key)]!;
    shard.add(fingerprintOf(key), span);
    if (shard.room === 0) this.shards[shardOf(key)] = shard.resized(this.isLive);
  }
}
