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

/** A handler that throws, rejects or causes another error by calling the client cannot harm the caller. */
export function createReporter(onError: (error: LiftgateError) => unknown = warnSparingly()): Report {
  let reporting = false;
  return (error) => {
    if (reporting) return;
    reporting = true;
    new Promise((resolve) => resolve(onError(error))).catch(() => undefined);
    reporting = false;
  };
}
