export type ErrorCode =
  | 'CONFIG_FAILED'
  | 'STORE_FAILED'
  | 'DECISION_FAILED'
  | 'DELIVERY_FAILED'
  | 'EVENTS_REJECTED'
  | 'EVENTS_DROPPED';

export class LiftgateError extends Error {
  override readonly name = 'LiftgateError';

  /** A process that both imports and requires the SDK has two of this class. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    return value instanceof Error && value.name === 'LiftgateError';
  }

  constructor(
    readonly code: ErrorCode,
    message: string,
    /** How many events it concerns. */
    readonly events = 0,
  ) {
    super(message);
  }
}

export type Report = (error: LiftgateError) => void;

interface Cause {
  message?: string;
  code?: string;
}

/** `fetch` says only "fetch failed", and keeps the reason in its cause. */
export function explain(error: unknown): string {
  const { message, code, cause } = Object(error) as Cause & { cause?: Cause };
  return cause?.message || cause?.code || message || code || 'unknown error';
}

export function countOf(events: number): string {
  return events === 1 ? '1 event' : `${events} events`;
}
