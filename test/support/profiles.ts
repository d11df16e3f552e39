import { execFileSync } from 'node:child_process';
import type { TestServer } from './server.js';

export function childOf(server: TestServer, title: string): number | undefined {
  const processes = execFileSync('ps', ['-A', '-o', 'pid=,ppid=,args='], { encoding: 'utf8' });
  const pid = new RegExp(`^ *(\\d+) +${server.process.pid} +${title}`, 'm').exec(processes)?.[1];
  return pid === undefined ? undefined : Number(pid);
}

/** The process that reads a server's profiles. Stopping it stands for a stuck disk, and killing it for a failed one. */
export function readerOf(server: TestServer): number {
  const pid = childOf(server, 'liftgate profile reader');
  if (pid === undefined) throw new Error('The server has no profile reader.');
  return pid;
}
