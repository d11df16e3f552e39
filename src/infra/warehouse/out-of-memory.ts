import { types } from 'node:util';

/** Whether DuckDB gave up a statement for want of memory. A failed checkpoint follows a commit, which stands. */
export function isOutOfMemory(error: unknown): boolean {
  const [cause = ''] = types.isNativeError(error) ? error.message.split('\n') : [];
  return (
    /^(Out of Memory Error|TransactionContext Error.*(allocate|pin block))/.test(cause) &&
    !/checkpoint/i.test(cause)
  );
}
