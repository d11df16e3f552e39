import type { ErrorCode, LiftgateError, Report } from '../error.js';

const WARNING_INTERVAL_MS = 60_000;

function warnSparingly(): Report {
  const warnedAt = new Map<ErrorCode, number>();
  return ({ code, message }) => {
    if (Date.now() - (warnedAt.get(code) ?? 0) < WARNING_INTERVAL_MS) return;
    warnedAt.set(code, Date.now());
    console.warn(`Liftgate: ${message}`);
  };
}

/** A callback that throws or rejects cannot harm the caller. */
export function callSafely<Value>(callback: (value: Value) => unknown, value: Value): void {
  new Promise((resolve) => resolve(callback(value))).catch(() => undefined);
}

/** A handler that causes another error by calling the client does not hear of that one. */
export function createReporter(onError: (error: LiftgateError) => unknown = warnSparingly()): Report {
  let reporting = false;
  return (error) => {
    if (reporting) return;
    reporting = true;
    callSafely(onError, error);
    reporting = false;
  };
}
