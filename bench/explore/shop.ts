import { strictEqual } from 'node:assert';
import { once } from 'node:events';
import { type IncomingMessage, request } from 'node:http';
import type { Acceleration } from '../../src/features/acceleration/acceleration.schemas.js';
import type { TestProject, TestServer } from '../../test/support/server.js';
import { inWarehouse } from '../../test/support/warehouse.js';
import { progress } from '../harness.js';
import type { Answer } from './answers.js';
import { fill, type Shop, writeTables } from './data.js';
import type { Question } from './questions.js';

/** Stores the events, imports the profiles and the products, and joins the products to the events. */
export async function stock(server: TestServer, project: TestProject, shop: Shop): Promise<void> {
  // The API does not tell an environment's id, but a stored event does.
  await server.request('POST', '/v1/identify', project.serverKey, { userId: 'first' });
  await server.stop();
  const { users, products } = await inWarehouse(server, async (warehouse) => {
    const [first] = await warehouse.read<{ id: number }>('SELECT environment_id AS id FROM events');
    await fill(warehouse, Number(first?.id), shop);
    return writeTables(warehouse, server.folder);
  });
  await server.start();
  progress('importing profiles and products');
  for (const parameters of [
    [users, '--profiles'],
    [products, '--table', 'products'],
  ])
    strictEqual((await project.cli('import', ...parameters, '--json')).stderr, '');
  const joins = [{ dataset: 'products', as: 'product', field: 'properties.product', matches: 'id' }];
  await server.ok('POST', `${project.path}/datasets`, { key: 'events', joins });
}

/** Runs the planner and waits for its builds, which take longer than `fetch` would. */
export async function accelerate(server: TestServer, { environment }: TestProject): Promise<void> {
  const headers = { authorization: `Bearer ${server.token}`, 'content-type': 'application/json' };
  const url = `${server.url}/api/v1${environment}/acceleration/plan`;
  const [reply] = (await once(
    request(url, { method: 'POST', headers, agent: false }).end('{}'),
    'response',
  )) as [IncomingMessage];
  strictEqual(reply.resume().statusCode! < 300, true);
  const { rollups } = (await server.ok('GET', `${environment}/acceleration`)) as Acceleration;
  for (const { description, rows, bytes } of rollups)
    progress(`${description}: ${rows.toLocaleString('en')} rows, ${Math.round(bytes / 1e6)} MB`);
}

/** One at a time, with the result cache off. */
export async function answersTo(
  server: TestServer,
  project: TestProject,
  questions: readonly Question[],
): Promise<Answer[]> {
  const answers: Answer[] = [];
  for (const { pipeline } of questions) {
    const start = performance.now();
    const body = { pipeline, cache: false, limit: 100_000 };
    const { rows } = (await server.ok('POST', `${project.environment}/queries`, body)) as Answer;
    answers.push({ milliseconds: performance.now() - start, rows });
    if (answers.length % 50 === 0) progress(`${answers.length} answered`);
  }
  return answers;
}
