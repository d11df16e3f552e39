const EVENTS_PER_SPAN = 65_536;
const SPAN_IDS = 65_536;
/** Scanning a gap of this many positions takes about as long as starting another query. */
const CHEAPER_THAN_A_QUERY = 200_000;

/** Positions, both included. */
export interface Range {
  first: number;
  last: number;
}

interface Span extends Range {
  readonly id: number;
  events: number;
  lastReceivedAt: number;
}

/** Cuts the arrivals that are still remembered into pieces small enough to search. */
export class Spans {
  private readonly byId: (Span | undefined)[] = [];
  private readonly oldestFirst: Span[] = [];
  private opened = 0;

  has(id: number): boolean {
    return this.byId[id] !== undefined;
  }

  /** Records the next arrivals and returns the id of their span. */
  extend({ first, last }: Range, events: number, receivedAt: number): number {
    let span = this.oldestFirst.at(-1);
    if (span === undefined || span.events >= EVENTS_PER_SPAN) {
      span = { id: this.opened++ % SPAN_IDS, first, last, events: 0, lastReceivedAt: receivedAt };
      this.byId[span.id] = span;
      this.oldestFirst.push(span);
    }
    span.first = Math.min(span.first, first);
    span.last = Math.max(span.last, last);
    span.events += events;
    span.lastReceivedAt = Math.max(span.lastReceivedAt, receivedAt);
    return span.id;
  }

  forgetBefore(receivedAt: number): void {
    while (this.oldestFirst[0] && this.oldestFirst[0].lastReceivedAt < receivedAt) {
      this.byId[this.oldestFirst[0].id] = undefined;
      this.oldestFirst.shift();
    }
  }

  /** The positions that these spans cover, with neighbours joined. */
  ranges(ids: ReadonlySet<number>): Range[] {
    const ranges: Range[] = [];
    const spans = [...ids].flatMap((id) => this.byId[id] ?? []).sort((a, b) => a.first - b.first);
    for (const { first, last } of spans) {
      const range = ranges.at(-1);
      if (range && first - range.last < CHEAPER_THAN_A_QUERY) range.last = Math.max(range.last, last);
      else ranges.push({ first, last });
    }
    return ranges;
  }
}
