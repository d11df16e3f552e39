import { join } from 'node:path';
import { DataSource, type EntitySchema } from 'typeorm';
import { migrations } from '../../../migrations/index.js';
import { Refusal } from '../../core/refusal.js';
import type { Settings } from '../config/settings.js';
import { PgliteClient } from './pglite-client.js';

const folderOf = ({ dataFolder }: Settings): string => join(dataFolder, 'configuration');

/** PostgreSQL, or PGlite in the data folder. */
export function databaseOf(settings: Settings, entities: EntitySchema[]): DataSource {
  const embedded = {
    poolSize: 1,
    // This bounds both PGlite's first start and the wait for its one connection.
    connectTimeoutMS: 120_000,
    extra: { Client: PgliteClient, folder: folderOf(settings), idleTimeoutMillis: 0 },
  };
  return new DataSource({
    type: 'postgres',
    entities,
    migrations,
    installExtensions: false,
    ...(settings.databaseUrl ? { url: settings.databaseUrl, connectTimeoutMS: 10_000 } : embedded),
  });
}

/** Opens the database and brings its tables up to date. It may be called again after a failure. */
export async function connect(settings: Settings, database: DataSource): Promise<void> {
  if (!database.isInitialized) {
    await database.initialize().catch((error: NodeJS.ErrnoException) => {
      const place = settings.databaseUrl ? 'the database at DATABASE_URL' : folderOf(settings);
      throw new Refusal(
        'unavailable',
        'database-unavailable',
        `Cannot open ${place}: ${error.message || error.code}`,
      );
    });
  }
  await database.runMigrations();
}
