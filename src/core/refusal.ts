const statuses = {
  invalid: 400,
  unauthenticated: 401,
  forbidden: 403,
  'not-found': 404,
  conflict: 409,
  'too-large': 413,
  unavailable: 503,
} as const;

export interface Fault {
  /** Where in the input, such as `variants.1.weight`. */
  path: string;
  message: string;
}

/**
 * A failure that the user can act on. The API sends it as an RFC 9457 problem and the CLI prints its message,
 * so the message says what is wrong and what to do. `code` is stable.
 */
export class Refusal extends Error {
  readonly status: number;

  constructor(
    readonly kind: keyof typeof statuses,
    readonly code: string,
    message: string,
    readonly faults?: readonly Fault[],
  ) {
    super(message);
    this.status = statuses[kind];
  }
}

/** Refuses an edit that names the version it was made on, when there is a newer one. */
export function refuseStale(subject: string, seen: number | undefined, current: number): void {
  if (seen === undefined || seen === current) return;
  throw new Refusal(
    'conflict',
    'stale-version',
    `${subject} has changed since you loaded it (version ${seen}, now ${current}). Load it again.`,
  );
}

const MOST_SUGGESTIONS = 20;

export function notFound(noun: string, key: string, known: readonly string[]): Refusal {
  const more = known.length > MOST_SUGGESTIONS ? ', and more' : '';
  const choices =
    known.length > 0
      ? `Choose from: ${known.slice(0, MOST_SUGGESTIONS).join(', ')}${more}.`
      : 'There are none yet.';
  return new Refusal(
    'not-found',
    `${noun}-not-found`,
    `There is no ${noun} ${JSON.stringify(key)}. ${choices}`,
  );
}
