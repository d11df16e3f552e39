import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';

/** PGlite takes seconds to make an empty database, so it makes one and each test server starts from a copy. */
function seedDataFolder(): void {
  const folder = resolve('node_modules/.cache/liftgate/empty-database');
  if (!existsSync(folder)) {
    mkdirSync(dirname(folder), { recursive: true });
    const script = `
      const { openPglite } = await import('./dist/src/infra/database/pglite-folder.js');
      await (await openPglite(process.argv[1])).close();`;
    execFileSync(process.execPath, ['--input-type=module', '--eval', script, folder]);
  }
  process.env.LIFTGATE_SEED_FOLDER = folder;
}

export default function beforeAllFiles(): void {
  seedDataFolder();
  process.env.LIFTGATE_SHARED_SERVERS = mkdtempSync(join(tmpdir(), 'liftgate-servers-'));
}
