export type Cancel = () => void;

const FIRST_RETRY_MS = 200;
const LONGEST_RETRY_MS = 30_000;

/** Doubles with each failure, with jitter so that clients do not all return at the same moment. */
export function backoff(failures: number): number {
  return Math.min(FIRST_RETRY_MS * 2 ** (failures - 1), LONGEST_RETRY_MS) * (0.5 + Math.random() / 2);
}

/** Does not keep the process alive. */
export function after(ms: number, action: () => void): Cancel {
  const timer = setTimeout(action, ms).unref();
  return () => clearTimeout(timer);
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
    if (dueBeforeExit.size === 0) process.off('beforeExit', runDue);
  }
  function run(): void {
    cancel();
    action();
  }
  if (dueBeforeExit.size === 0) process.on('beforeExit', runDue);
  dueBeforeExit.add(run);
  return cancel;
}
