import { randomUUID } from 'node:crypto';
import { mkdir, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { ExposureRow } from '../rows.js';

/** Exposures that wait on disk for the warehouse, one JSON array a file. */
export class SpillFolder {
  private mayHoldFiles = true;

  constructor(private readonly folder: string) {}

  async add(rows: readonly ExposureRow[]): Promise<void> {
    const unfinished = join(this.folder, 'unfinished');
    await mkdir(this.folder, { recursive: true });
    await writeFile(unfinished, JSON.stringify(rows), { flush: true });
    await rename(unfinished, join(this.folder, `${randomUUID()}.json`));
    this.mayHoldFiles = true;
  }

  /** A crash may hand a file over twice. That is harmless, as only a unit's first exposure counts. */
  async drain(store: (rows: ExposureRow[]) => Promise<void>): Promise<void> {
    if (!this.mayHoldFiles) return;
    await mkdir(this.folder, { recursive: true });
    for (const name of await readdir(this.folder)) {
      const file = join(this.folder, name);
      if (name.endsWith('.json')) await store(JSON.parse(await readFile(file, 'utf8')) as ExposureRow[]);
      await rm(file);
    }
    this.mayHoldFiles = false;
  }
}
