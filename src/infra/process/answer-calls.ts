import { Refusal } from '../../core/refusal.js';
import type { Call, Reply } from './messages.js';

function send(reply: Reply): void {
  // A parent that has gone needs no reply.
  process.send?.(reply, undefined, undefined, () => {});
}

let reported = 0;

export function reportProgress(fraction: number): void {
  if (fraction >= reported + 0.01) send({ progress: (reported = fraction) });
}

/** The child's side of a `Subprocess`. It ends with its parent, however that ends. */
export function answerCalls(service: object): void {
  const methods = service as Record<string, (...parameters: unknown[]) => unknown>;
  const answer = async ({ id, name, parameters }: Call): Promise<void> => {
    try {
      send({ id, result: await methods[name]!(...parameters) });
    } catch (error) {
      const { message, stack = message } = error as Error;
      if (!(error instanceof Refusal)) send({ id, failure: stack });
      else send({ id, failure: message, refusal: { kind: error.kind, code: error.code } });
    }
  };
  process.on('message', (call: Call) => void answer(call));
  // An orderly exit would wait for a query or a lock.
  process.on('disconnect', () => process.kill(process.pid, 'SIGKILL'));
  // These reach a whole process group, and the parent still has requests to finish.
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => {});
}
