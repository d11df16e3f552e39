import { nodeProcess } from './runtime.js';

export type Cancel = () => void;

const FIRST_RETRY_MS = 200;
const LONGEST_RETRY_MS = 30_000;

/** Between half and all of the time, so that clients do not all return at the same moment. */
export function jitter(ms: number): number {
  return ms * (0.5 + Math.random() / 2);
}

/** Doubles with each failure. */
export function backoff(failures: number): number {
  return jitter(Math.min(FIRST_RETRY_MS * 2 ** (failures - 1), LONGEST_RETRY_MS));
}

/** Keeps the process alive only if someone waits for it. */
export function after(ms: number, action: () => void, isAwaited = false): Cancel {
  const timer = setTimeout(action, ms);
  // It is a number where there are only web APIs.
  if (!isAwaited) timer.unref?.();
  return () => clearTimeout(timer);
}

/** Waits for the work to settle, but no longer than `ms`. */
export function within(ms: number, work: Promise<unknown>): Promise<void> {
  return new Promise((resolve) => {
    const cancel = after(ms, resolve, true);
    const end = (): void => resolve(cancel());
    work.then(end, end);
  });
}

const dueBeforeExit = new Set<() => void>();

function runDue(): void {
  [...dueBeforeExit].forEach((run) => run());
}

/** Like `after`, but runs early if the process has nothing else left to do. All clients share one listener. */
export function afterOrBeforeExit(ms: number, action: () => void): Cancel {
  const cancelTimer = after(ms, run);
  function cancel(): void {
    cancelTimer();
    dueBeforeExit.delete(run);
    if (dueBeforeExit.size === 0) nodeProcess?.off('beforeExit', runDue);
  }
  function run(): void {
    cancel();
    action();
  }
  if (dueBeforeExit.size === 0) nodeProcess?.on('beforeExit', runDue);
  dueBeforeExit.add(run);
  return cancel;
}
