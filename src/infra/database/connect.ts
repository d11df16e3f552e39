import { join } from 'node:path';
import { DataSource, type EntitySchema } from 'typeorm';
import { migrations } from '../../../migrations/index.js';
import { Refusal } from '../../core/refusal.js';
import type { Settings } from '../config/settings.js';
import { PgliteClient } from './pglite-client.js';

/** Opens PostgreSQL, or PGlite in the data folder, and brings its tables up to date. */
export async function connect(settings: Settings, entities: EntitySchema[]): Promise<DataSource> {
  const embedded = {
    poolSize: 1,
    // This bounds both PGlite's first start and the wait for its one connection.
    connectTimeoutMS: 120_000,
    extra: { Client: PgliteClient, folder: join(settings.dataFolder, 'configuration'), idleTimeoutMillis: 0 },
  };
  const dataSource = new DataSource({
    type: 'postgres',
    entities,
    migrations,
    installExtensions: false,
    ...(settings.databaseUrl ? { url: settings.databaseUrl, connectTimeoutMS: 10_000 } : embedded),
  });
  await dataSource.initialize().catch((error: NodeJS.ErrnoException) => {
    const place = settings.databaseUrl ? 'the database at DATABASE_URL' : embedded.extra.folder;
    throw new Refusal(
      'unavailable',
      'database-unavailable',
      `Cannot open ${place}: ${error.message || error.code}`,
    );
  });
  await dataSource.runMigrations();
  return dataSource;
}
