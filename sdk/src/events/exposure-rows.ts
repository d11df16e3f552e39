import { unitId } from '../evaluator/bucketing.js';
import type { Context, Exposure } from '../evaluator/index.js';
import { JsonBytes } from './json-bytes.js';
import { MAX_EVENT_BYTES, tooLarge } from './message.js';

const [OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = [0x5b, 0x5d, 0x7b, 0x7d];
const [COMMA, COLON] = [0x2c, 0x3a];
/** Stands for an id that is the unit's own. */
const SAME = 1;
/** Stands for a field that is absent. */
const NONE = 0;
/** A longer one, which any visitor can send, must not cost the exposure. */
const LONGEST_USER_AGENT = 1_000;

function idField(id: unknown, unit: string): string | number {
  return id === unit ? SAME : (unitId(id) ?? NONE);
}

/**
 * The exposures of one batch, in the compact form of `/v1/batch`. A row is
 * `[experiment, variant, run, allocation, unit, milliseconds, userId, anonymousId?, userAgent?, attributes?]`.
 * It is begun, then finished, then kept: one that is not kept is written over.
 */
export class ExposureRows {
  count = 0;
  /** With `low`, a 64-bit hash of what tells the begun row's exposure from others. */
  high = 0;
  low = 0;

  private readonly out = new JsonBytes();
  private kept = 0;
  private since = 0;

  begin({ experiment, variant, run, allocation, unit }: Exposure): void {
    if (experiment.length + variant.length + unit.length > MAX_EVENT_BYTES) throw tooLarge();
    this.out.length = this.kept;
    this.out.mark(OPEN_LIST);
    this.field(experiment);
    this.field(variant);
    this.field(run);
    this.field(allocation);
    this.field(unit);
    this.hash();
  }

  /** Returns the row's size in bytes. */
  finish({ unit, attributes }: Exposure, { userId, anonymousId, userAgent }: Context): number {
    const { out } = this;
    const now = Date.now();
    if (this.count === 0) this.since = now;
    this.field(now - this.since);
    this.field(idField(userId, unit));
    if (anonymousId !== undefined || userAgent !== undefined || attributes) {
      this.field(idField(anonymousId, unit));
      this.field(typeof userAgent === 'string' ? userAgent.slice(0, LONGEST_USER_AGENT) : NONE);
    }
    if (attributes) this.attributes(attributes);
    else out.length--;
    out.mark(CLOSE_LIST);
    out.mark(COMMA);
    return out.length - this.kept;
  }

  keep(): void {
    this.kept = this.out.length;
    this.count++;
  }

  /** The JSON of the rows kept, which makes way for the next batch's. Each row's id is `messageId` and its position. */
  take(): string {
    this.out.length = this.kept - ','.length;
    this.kept = this.count = 0;
    const since = new Date(this.since).toISOString();
    return `{"messageId":"${crypto.randomUUID()}","since":"${since}","rows":[${this.out.take()}]}`;
  }

  private field(value: unknown): void {
    this.out.value(value);
    this.out.mark(COMMA);
  }

  private attributes(attributes: Record<string, unknown>): void {
    const { out } = this;
    out.mark(OPEN_OBJECT);
    const empty = out.length;
    for (const name in attributes) {
      out.value(name);
      out.mark(COLON);
      this.field(attributes[name]);
    }
    if (out.length > empty) out.length--;
    out.mark(CLOSE_OBJECT);
  }

  private hash(): void {
    const { view, length } = this.out;
    // Pads the last word.
    view.setInt32(length, 0);
    let high = 0x2545f491;
    let low = 0x1b873593;
    for (let at = this.kept; at < length; at += 4) {
      const word = view.getInt32(at, true);
      high = Math.imul(high ^ word, 0x9e3779b1);
      high ^= high >>> 15;
      low = Math.imul(low + word, 0x85ebca6b);
      low = (((low << 13) | (low >>> 19)) + high) | 0;
    }
    this.high = high;
    this.low = low;
  }
}
