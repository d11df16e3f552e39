import { readFileSync, writeFileSync } from 'node:fs';
import { Refusal } from '../core/refusal.js';

/** The file `-` is standard input. */
export function readText(file: string): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(file === '-' ? 0 : file));
  } catch (error) {
    throw new Refusal(
      'invalid',
      'file-unreadable',
      `Cannot read ${file} as UTF-8 text: ${(error as Error).message}.`,
    );
  }
}

export function writeText(file: string, text: string): void {
  try {
    writeFileSync(file, text);
  } catch (error) {
    throw new Refusal('invalid', 'file-unwritable', `Cannot write ${file}: ${(error as Error).message}.`);
  }
}
