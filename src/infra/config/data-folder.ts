import { closeSync, mkdirSync, openSync } from 'node:fs';
import { join } from 'node:path';
// Pinned, since 1.6 crashes Node 20.
import { tryLock } from 'fs-native-extensions';
import { Refusal } from '../../core/refusal.js';

/** Returns the function that unlocks it. The operating system also unlocks it when the process dies. */
export function lockDataFolder(folder: string): () => void {
  const file = openLockFile(folder);
  if (tryLock(file)) return () => closeSync(file);
  closeSync(file);
  throw new Refusal(
    'conflict',
    'data-folder-locked',
    `Another Liftgate server is using ${folder}. Stop it, or choose another folder with --data or LIFTGATE_DATA.`,
  );
}

function openLockFile(folder: string): number {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    return openSync(join(folder, 'lock'), 'a+');
  } catch (error) {
    throw new Refusal(
      'invalid',
      'data-folder-unusable',
      `Cannot write to ${folder} (${(error as Error).message}). Choose another folder with --data or LIFTGATE_DATA.`,
    );
  }
}
