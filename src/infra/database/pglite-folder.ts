import { closeSync, existsSync, fsyncSync, openSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { NodeFS } from '@electric-sql/pglite/nodefs';

interface Emscripten {
  NODEFS: { stream_ops: { fsync?: (stream: { nfd?: number }) => number } };
}

/** PGlite's own file system ignores fsync, so a commit would not survive a power cut. */
class DurableFS extends NodeFS {
  override async init(...parameters: Parameters<NodeFS['init']>): ReturnType<NodeFS['init']> {
    const { emscriptenOpts } = await super.init(...parameters);
    emscriptenOpts.preRun?.push((module: unknown) => {
      (module as Emscripten).NODEFS.stream_ops.fsync = ({ nfd }) => {
        if (nfd !== undefined) fsyncSync(nfd);
        return 0;
      };
    });
    return { emscriptenOpts };
  }
}

export async function openPglite(folder: string): Promise<PGlite> {
  if (!existsSync(folder)) await initialise(folder);
  return PGlite.create({
    fs: new DurableFS(folder),
    // -F turns fsync off, and fdatasync never reaches the file system.
    startParams: [
      ...PGlite.defaultStartParams.filter((flag) => flag !== '-F'),
      '-c',
      'wal_sync_method=fsync',
    ],
  });
}

/** Made aside and then renamed, so that an interrupted first start leaves no half-made database. */
async function initialise(folder: string): Promise<void> {
  const draft = `${folder}.new`;
  rmSync(draft, { recursive: true, force: true });
  await (await PGlite.create(draft)).close();
  for (const name of readdirSync(draft, { recursive: true, encoding: 'utf8' })) sync(join(draft, name));
  sync(draft);
  renameSync(draft, folder);
  sync(dirname(folder));
}

function sync(path: string): void {
  // Windows can sync neither a folder nor a file opened for reading.
  if (process.platform === 'win32') return;
  const file = openSync(path, 'r');
  fsyncSync(file);
  closeSync(file);
}
