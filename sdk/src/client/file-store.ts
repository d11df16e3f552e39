import { nodeModule } from '../runtime.js';
import type { ConfigStore } from './saved-config.js';

/** Keeps the configuration in a file that only its owner can read. Several processes may share it. */
export function fileStore(path: string): ConfigStore {
  return {
    async load() {
      try {
        return await nodeModule('node:fs/promises').readFile(path, 'utf8');
      } catch (error) {
        if ((error as { code?: string }).code !== 'ENOENT') throw error;
      }
    },

    /** Replaces the file whole, so that a crash leaves the old one. */
    async save(text) {
      const { mkdir, rename, rm, writeFile } = nodeModule('node:fs/promises');
      const draft = `${path}.${crypto.randomUUID()}`;
      await mkdir(nodeModule('node:path').dirname(path), { recursive: true });
      try {
        await writeFile(draft, text, { mode: 0o600, flush: true });
        await rename(draft, path);
      } finally {
        await rm(draft, { force: true });
      }
    },
  };
}
