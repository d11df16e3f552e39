import { idKeySql } from '../../src/core/query/duckdb.js';
import { messageKey } from '../../src/features/events/storage/message-key.js';
import type { Warehouse } from '../../src/infra/warehouse/warehouse.js';
import { startServer } from '../../test/support/server.js';
import { inWarehouse } from '../../test/support/warehouse.js';
import { bulkLoad } from '../bulk-load.js';
import type { Subject } from './subject.js';
import { BATCH_SIZE, messageId, storedEventsSql } from './traffic.js';

/**
 * Fills the warehouse in bulk with rows like its one event. SQL cannot compute a message key, so only the first batch,
 * which is sent again, has its true keys. The rest have others that are spread as evenly and fill the index as much.
 */
export async function preload(warehouse: Warehouse, seed: number, stored: number): Promise<void> {
  const [first] = await warehouse.write((session) =>
    session.rows<{ id: number }>('DELETE FROM events RETURNING environment_id AS id'),
  );
  const environmentId = Number(first?.id);
  const trueKeys = Array.from({ length: BATCH_SIZE }, (_, n) =>
    messageKey(environmentId, messageId(seed, n)),
  );
  await bulkLoad(
    warehouse,
    stored,
    (numbers) => `
        INSERT INTO events BY NAME
        SELECT * EXCLUDE n, n + 1 AS position, ${environmentId} AS environment_id, 'server' AS key_kind,
          'track' AS type, time AS original_time, time AS received_at, ${idKeySql('user_id')} AS user_key,
          if(n < ${BATCH_SIZE}, [${trueKeys.join()}][n + 1], (hash(message_id) >> 12)::BIGINT) AS message_key
        FROM (${storedEventsSql(seed, numbers)})`,
  );
}

/** `liftgate serve` with its default settings. */
export async function startLiftgate(seed: number, stored: number): Promise<Subject> {
  const server = await startServer();
  try {
    const { serverKey: key } = await server.project();
    await server.request('POST', '/v1/identify', key, { userId: 'first' });
    await server.stop();
    await inWarehouse(server, (warehouse) => preload(warehouse, seed, stored));
    await server.start();
    return {
      url: server.url,
      key,
      pid: server.process.pid!,
      async finish(sql) {
        await server.stop();
        return inWarehouse(server, (warehouse) => warehouse.read(sql));
      },
      remove: () => server.remove(),
    };
  } catch (error) {
    await server.remove();
    throw error;
  }
}
