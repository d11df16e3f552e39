export interface Call {
  url: string;
  headers: Record<string, string>;
  /** Makes it a POST. */
  body?: string | undefined;
  /** Nobody waits for it, so it should not keep the process alive. */
  background?: boolean | undefined;
}

export interface Head {
  status: number;
  etag: string | null;
}

/** A request under way. */
export interface Exchange {
  /** Resolves when the reply has ended. Each piece of its text goes to `onText` first. */
  done: Promise<void>;
  abort: () => void;
}

export interface Receiver {
  onHead: (head: Head) => void;
  onText: (text: string) => void;
}

/** Follows no redirect, which could turn a POST into a GET, or lose the key. May throw. */
export type Transport = (call: Call, receiver: Receiver) => Exchange;
