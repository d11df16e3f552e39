import { execFileSync } from 'node:child_process';
import { chownSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort } from './free-port.js';

export interface Postgres {
  url: string;
  /** Ends the server as a crash would, and keeps its data for `start`. */
  crash(): void;
  start(): void;
  /** Deletes its data too. */
  stop(): void;
}

/** Starts a throwaway server from the installation that `pg_config` names. Settings are such as `shared_buffers=1GB`. */
export async function startPostgres(settings: readonly string[] = []): Promise<Postgres> {
  const bin = execFileSync('pg_config', ['--bindir'], { encoding: 'utf8' }).trim();
  const folder = mkdtempSync(join(tmpdir(), 'liftgate-postgres-'));
  // PostgreSQL refuses to run as root.
  const nobody = process.getuid?.() === 0 ? { uid: 65_534, gid: 65_534 } : undefined;
  if (nobody) chownSync(folder, nobody.uid, nobody.gid);
  const run = (program: string, ...parameters: string[]): void => {
    execFileSync(join(bin, program), ['-D', join(folder, 'data'), ...parameters], { ...nobody, cwd: folder });
  };

  const port = await freePort();
  const options = [
    `port=${port}`,
    'listen_addresses=127.0.0.1',
    `unix_socket_directories=${folder}`,
    ...settings,
  ];
  run('initdb', '--username=postgres', '--auth=trust', '--encoding=UTF8', '--no-locale', '--no-sync');
  let running = false;
  const start = (): void => {
    const flags = options.map((option) => `-c ${option}`).join(' ');
    run('pg_ctl', 'start', '--wait', '--log', join(folder, 'log'), '-o', flags);
    running = true;
  };
  const crash = (): void => {
    if (running) run('pg_ctl', 'stop', '--mode=immediate');
    running = false;
  };
  start();
  return {
    url: `postgres://postgres@127.0.0.1:${port}/postgres`,
    start,
    crash,
    stop() {
      crash();
      rmSync(folder, { recursive: true });
    },
  };
}
