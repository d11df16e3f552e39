import { execFileSync } from 'node:child_process';
import { resolve } from 'node:path';

/** For a script tag, with React's development build, in which StrictMode repeats renders and effects. */
export function bundle(file: string): string {
  const flags = ['--format', 'iife', '--log-level', 'silent'];
  return execFileSync(resolve('node_modules/.bin/rolldown'), [file, ...flags], {
    encoding: 'utf8',
    maxBuffer: 2 ** 26,
  });
}
