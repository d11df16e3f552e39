import { execFileSync } from 'node:child_process';
import type { TestServer } from './server.js';

/** With a file size limit of zero, every write fails as it would on a full disk. */
export function limitFiles(server: TestServer, bytes: '0' | 'unlimited'): void {
  execFileSync('prlimit', [`--pid=${server.process.pid}`, `--fsize=${bytes}:`]);
}

export const testOnLinux = process.platform === 'linux' ? test : test.skip;
