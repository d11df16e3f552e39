import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { openPglite } from './pglite-folder.js';

export type Request = { sql: string; parameters: unknown[] | undefined } | 'close';

export interface Reply {
  result?: unknown;
  error?: { message: string; code: unknown };
}

const port = parentPort as MessagePort;
const database = await openPglite(workerData as string);

async function answer(request: Request): Promise<unknown> {
  if (request === 'close') return database.close();
  // As in pg, only a query without parameters may hold several statements.
  return request.parameters?.length
    ? database.query(request.sql, request.parameters)
    : (await database.exec(request.sql)).at(-1);
}

port.on('message', (request: Request) => {
  answer(request).then(
    (result) => port.postMessage({ result } satisfies Reply),
    ({ message, code }: Error & { code?: unknown }) =>
      port.postMessage({ error: { message, code } } satisfies Reply),
  );
});
port.postMessage({} satisfies Reply);
