/** The events that a metric reads under one name, or the rows that it reads of a dataset. */
export interface Stream {
  readonly event?: string | undefined;
  readonly dataset?: string | undefined;
  readonly isUnreadable?: boolean;
  readonly filter?: string | undefined;
  readonly oncePer?: string | undefined;
  readonly serverOnly: boolean;
}

/** Milliseconds since the unit's first exposure: `from` is inside, and `until` is not. */
export interface Span {
  readonly from: number;
  readonly until: number | null;
  /** Milliseconds since 1970. Later events are left out. */
  readonly cutoff: number | null;
}

/**
 * What is kept of a unit's events in a span. `first`, `last` and `times` are when they happened.
 * `sum`, `added` and `amounts` pass over an event whose value is no usable number. `members` are distinct keys.
 */
export type Total =
  | { readonly of: 'count' | 'first' | 'last' | 'times' | 'lowCurrency' | 'highCurrency' }
  | { readonly of: 'sum' | 'added' | 'amounts'; readonly value: string }
  | { readonly of: 'members'; readonly unit: string };

export interface Part {
  /** Its column in a unit's row. Null there stands for no events. */
  readonly name: string;
  readonly stream: Stream;
  readonly span: Span;
  readonly total: Total;
}

/** A dataset's rows may change in any way, so only the totals of events are stored. */
export function isStored({ stream }: Part): boolean {
  return stream.dataset === undefined;
}

/** Collects the totals that metrics ask for. Those that ask for the same share a column. */
export class Parts {
  private readonly known = new Map<string, Part>();

  get all(): Part[] {
    return [...this.known.values()];
  }

  /** The name of the total's column. */
  ask(stream: Stream, span: Span, total: Total): string {
    const identity = JSON.stringify([stream, span, total]);
    const part = this.known.get(identity) ?? { name: total.of + this.known.size, stream, span, total };
    this.known.set(identity, part);
    return part.name;
  }
}
