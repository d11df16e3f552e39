import type { KeyGrant, KeyKind } from '../team/index.js';

/** What an exposure says, whether it came as an event or from a decision. */
export interface Assignment {
  experiment: string;
  run: number | null;
  allocation: number | null;
  variant: string;
  unit: string | null;
  bot: boolean;
}

/** A checked event. Times are milliseconds since 1970, and no text is empty or holds a NUL. */
export interface EventRow {
  messageId: string | null;
  type: string;
  event: string | null;
  time: number;
  originalTime: number | null;
  userId: string | null;
  anonymousId: string | null;
  /** JSON, as are `context` and `extra`. */
  properties: string | null;
  context: string | null;
  /** The message's other fields, such as `traits`, `groupId` and `previousId`. */
  extra: string | null;
  assignment: Assignment | null;
  /** The characters of text in the row. */
  size: number;
}

/** The valid events of one request. */
export interface Arrival {
  sender: KeyGrant;
  receivedAt: number;
  rows: readonly EventRow[];
}

/** An exposure from a decision that this server made. Spill files hold these as JSON. */
export interface ExposureRow {
  environmentId: number;
  kind: KeyKind;
  time: number;
  experiment: string;
  run: number;
  allocation: number;
  variant: string;
  unit: string;
  bot: boolean;
  /** JSON. */
  properties: string | null;
}

export interface EventStore {
  /** Resolves with the number of duplicates left out, once the rest is on disk. */
  append(arrival: Arrival): Promise<number>;
}
