import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';

/** Ends the servers that `sharedServer` started, and deletes their data. */
export default function afterAllFiles(): void {
  const register = process.env.LIFTGATE_SHARED_SERVERS!;
  for (const entry of readdirSync(register)) {
    const text = readFileSync(join(register, entry), 'utf8');
    const { pid, folder } = JSON.parse(text) as { pid: number; folder: string };
    try {
      process.kill(pid, 'SIGKILL');
    } catch {
      console.error(`A shared test server (process ${pid}) ended before the tests did.`);
    }
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
  rmSync(register, { recursive: true });
}
