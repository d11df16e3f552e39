import { strictEqual } from 'node:assert';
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

/** One at a time, with the result cache off. */
export async function answersTo(
  server: TestServer,
  project: TestProject,
  questions: readonly Question[],
): Promise<Answer[]> {
  const answers: Answer[] = [];
  for (const { pipeline } of questions) {
    const start = performance.now();
    const request = { pipeline, cache: false, limit: 100_000 };
    const { rows } = (await server.ok('POST', `${project.environment}/queries`, request)) as Answer;
    answers.push({ milliseconds: performance.now() - start, rows });
    if (answers.length % 50 === 0) progress(`${answers.length} answered`);
  }
  return answers;
}
