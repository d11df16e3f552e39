import { randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { open, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Readable } from 'node:stream';

export interface Spooled {
  stream: Readable;
  bytes: number;
}

/**
 * Lets `fill` write a whole file before any of it is sent. A failure is then an error rather than a short file, a
 * broken download shows by its length, and a slow reader holds up no query.
 */
export async function spool(
  folder: string,
  fill: (write: (text: string) => void) => Promise<void>,
): Promise<Spooled> {
  const path = join(folder, `export-${randomUUID()}`);
  const file = await open(path, 'wx+', 0o600);
  try {
    // Without a name, the file goes when it is closed, even by a crash.
    await rm(path);
    await fill((text) => writeFileSync(file.fd, text));
    const { size } = await file.stat();
    return { bytes: size, stream: file.createReadStream({ start: 0 }) };
  } catch (error) {
    await file.close();
    throw error;
  }
}
