export type ErrorCode =
  'CONFIG_FAILED' | 'DECISION_FAILED' | 'DELIVERY_FAILED' | 'EVENTS_REJECTED' | 'EVENTS_DROPPED';

export class LiftgateError extends Error {
  override readonly name = 'LiftgateError';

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

/** `fetch` says only "fetch failed", and keeps the reason in its cause. */
export function explain(error: unknown): string {
  const { message, cause } = Object(error) as {
    message?: string;
    cause?: { message?: string; code?: string };
  };
  return cause?.message || cause?.code || message || 'unknown error';
}

export function countOf(events: number): string {
  return events === 1 ? '1 event' : `${events} events`;
}
