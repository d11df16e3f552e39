import { setTimeout as sleep } from 'node:timers/promises';
import { dataOf } from './datasets.js';
import type { Reply, TestServer } from './server.js';

export async function until(holds: () => Promise<boolean>): Promise<void> {
  while (!(await holds())) await sleep(20);
}

/** A project of its own to ask questions of. */
export async function queried(server: TestServer) {
  const project = await server.project();
  const data = dataOf(server, project);
  const path = `${project.environment}/queries`;
  const define = (dataset: object) => server.ok('POST', `${project.path}/datasets`, dataset);
  return {
    ...data,
    project,
    path,
    define,
    ask: (pipeline: string, options = {}): Promise<Reply['body']> =>
      server.ok('POST', path, { pipeline, ...options }),
    post: (route: string, body: object, signal?: AbortSignal) =>
      fetch(`${server.url}/api/v1${path}${route}`, {
        method: 'POST',
        headers: { authorization: `Bearer ${server.token}`, 'content-type': 'application/json' },
        body: JSON.stringify(body),
        signal,
      }),
    running: (): Promise<Reply['body']> => server.ok('GET', `${path}/running`),
    /** The dataset `crossed`, with `n` from 1 to 500. Each of its joins `a`, `b`, `c` and `d` matches every row. */
    async addNumbers(): Promise<void> {
      await data.importTable(
        'numbers',
        `n,one\n${Array.from({ length: 500 }, (_, at) => `${at + 1},1\n`).join('')}`,
      );
      const joins = [...'abcd'].map((as) => ({ dataset: 'numbers', as, field: 'one', matches: 'one' }));
      await define({ key: 'crossed', from: 'numbers', joins });
    },
  };
}

export type Queried = Awaited<ReturnType<typeof queried>>;

/** Goes through 3e13 rows of `crossed`. */
export const ENDLESS =
  'from crossed | select x = n * a.n * b.n * c.n * d.n | where x % 7 == 7.5 | measure count()';
