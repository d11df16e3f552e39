import { execFile } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { cleanVariables } from './cli.js';

// Those of the npm that runs these tests would point the next one back at this checkout.
const env = Object.fromEntries(
  Object.entries(cleanVariables()).filter(
    ([name]) => !/^npm_(?!config_(registry|cache|userconfig))/.test(name),
  ),
);

export async function run(cwd, program, ...parameters) {
  const { stdout } = await promisify(execFile)(program, parameters, { cwd, env }).catch((error) => {
    throw new Error(`${error.message}${error.stdout}`);
  });
  return stdout;
}

/** A folder for one test file, which starts with a copy of the repository's files and nothing built. */
export function useScratch() {
  const scratch = mkdtempSync(join(tmpdir(), 'liftgate-package-'));
  const repository = join(scratch, 'repository');
  beforeAll(async () => {
    const files = await run('.', 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
    for (const file of files.split('\0').filter(existsSync)) cpSync(file, join(repository, file));
  });
  afterAll(() => rmSync(scratch, { recursive: true, force: true }));

  return {
    repository,
    async packed(from: string) {
      const [{ filename }] = JSON.parse(
        await run(from, 'npm', 'pack', '--json', '--pack-destination', scratch),
      );
      return join(scratch, filename);
    },
    async installed(name: string, source: string) {
      const folder = join(scratch, name);
      mkdirSync(folder);
      await run(folder, 'npm', 'install', '--prefix', '.', '--prefer-offline', '--no-audit', source);
      return folder;
    },
  };
}
