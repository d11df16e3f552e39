// Installs and builds whatever is out of date. It runs before anything is installed, so it has no dependencies.
import { execSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

process.chdir(join(import.meta.dirname, '..'));

function filesUnder(path) {
  if (!statSync(path).isDirectory()) return path.endsWith('.test.ts') ? [] : [path];
  return readdirSync(path)
    .filter((name) => name !== 'node_modules' && name !== 'dist')
    .flatMap((name) => filesUnder(join(path, name)));
}

function digestOf(inputs) {
  const hash = createHash('sha256');
  for (const file of inputs.flatMap(filesUnder).sort()) hash.update(file).update(readFileSync(file));
  return hash.digest('hex');
}

/** Runs the command unless `folder` was last made from these same inputs. */
function make(label, folder, inputs, command) {
  const digest = digestOf(inputs);
  const stamp = join(folder, '.inputs');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) return;

  console.error(`${label}...`);
  rmSync(folder, { recursive: true, force: true });
  // Progress goes to standard error, since `npm pack` prints its result on standard output.
  execSync(command, {
    stdio: ['ignore', 2, 2],
    env: { ...process.env, npm_config_global: 'false', npm_config_dry_run: 'false' },
  });
  writeFileSync(stamp, digest);
}

const lockfile = 'package-lock.json';
const justInstalled =
  ['install', 'ci'].includes(process.env.npm_command) && existsSync('node_modules/typescript');
if (justInstalled) writeFileSync('node_modules/.inputs', digestOf([lockfile]));

make(
  'Installing dependencies',
  'node_modules',
  [lockfile],
  'npm ci --include=dev --ignore-scripts --loglevel=error',
);
make('Building the SDK', 'sdk/dist', [lockfile, 'sdk'], 'npm run --silent build -w sdk');
make(
  'Building the server',
  'dist',
  [lockfile, 'tsconfig.json', 'src', 'migrations', 'scripts/bundle.js'],
  'tsc -p tsconfig.build.json --noCheck && node scripts/bundle.js',
);
make(
  'Building the dashboard',
  'dashboard/dist',
  [lockfile, 'dashboard', 'sdk/src/evaluator', 'src/core/language'],
  'npm run --silent build -w dashboard -- --logLevel warn',
);
chmodSync('dist/src/cli/main.js', 0o755);
