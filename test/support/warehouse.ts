import { Settings } from '../../src/infra/config/settings.js';
import { Warehouse } from '../../src/infra/warehouse/warehouse.js';
import type { TestServer } from './server.js';

/** Opens the warehouse's file, for which the server must have ended. */
export async function inWarehouse<Result>(
  { folder }: TestServer,
  work: (warehouse: Warehouse) => Promise<Result>,
): Promise<Result> {
  const warehouse = await Warehouse.open(new Settings({ LIFTGATE_DATA: folder }));
  return work(warehouse).finally(() => warehouse.close());
}
