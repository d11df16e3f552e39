type InTurn = <Result>(signal: AbortSignal, request: () => Promise<Result>) => Promise<Result>;

/** Sends requests one at a time, and drops those that nobody wants by the time of their turn. */
export function createQueue(): InTurn {
  let last: Promise<unknown> = Promise.resolve();
  return (signal, request) => {
    const result = last.then(() => {
      signal.throwIfAborted();
      return request();
    });
    last = result.catch(() => undefined);
    return result;
  };
}
