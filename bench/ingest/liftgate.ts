import { join } from 'node:path';
import { BIGINT, DuckDBInstance, DuckDBScalarFunction, VARCHAR } from '@duckdb/node-api';
import { messageKey } from '../../src/features/events/storage/message-key.js';
import { idKeySql } from '../../src/infra/warehouse/id-key.js';
import { Warehouse } from '../../src/infra/warehouse/warehouse.js';
import { startServer } from '../../test/support/server.js';
import type { Subject } from './subject.js';
import { storedEventsSql } from './traffic.js';

/** Fills the warehouse in bulk with rows like its one event. */
async function preload(dataFolder: string, seed: number, stored: number): Promise<void> {
  const instance = await DuckDBInstance.create(join(dataFolder, 'warehouse', 'warehouse.duckdb'), {
    memory_limit: '4GB',
  });
  const connection = await instance.connect();
  const environmentId = Number(
    (await connection.runAndReadAll('DELETE FROM events RETURNING environment_id')).value(0, 0),
  );
  connection.registerScalarFunction(
    DuckDBScalarFunction.create({
      name: 'key_of',
      parameterTypes: [VARCHAR],
      returnType: BIGINT,
      mainFunction(_info, input, output) {
        input.visitColumnValues(0, (id, row) =>
          output.setItem(row, BigInt(messageKey(environmentId, id as string))),
        );
        output.flush();
      },
    }),
  );
  await connection.run(`
    INSERT INTO events BY NAME
    SELECT * EXCLUDE n, n + 1 AS position, ${environmentId} AS environment_id, 'server' AS key_kind, 'track' AS type,
      time AS original_time, time AS received_at, ${idKeySql('user_id')} AS user_key, key_of(message_id) AS message_key
    FROM (${storedEventsSql(seed, `range(${stored}) AS numbers(n)`)})`);
  connection.closeSync();
  instance.closeSync();
}

/** `liftgate serve` with its default settings. */
export async function startLiftgate(seed: number, stored: number): Promise<Subject> {
  const server = await startServer();
  try {
    const { serverKey: key } = await server.project();
    await server.request('POST', '/v1/identify', key, { userId: 'first' });
    await server.stop();
    await preload(server.folder, seed, stored);
    await server.start();
    return {
      url: server.url,
      key,
      pid: server.process.pid!,
      async finish(sql) {
        await server.stop();
        const warehouse = await Warehouse.open({ dataFolder: server.folder, warehouseMemory: '4GB' });
        return warehouse.read(sql).finally(() => warehouse.close());
      },
      remove: () => server.remove(),
    };
  } catch (error) {
    await server.remove();
    throw error;
  }
}
