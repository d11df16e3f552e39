import { existsSync } from 'node:fs';
import { compileManifest } from '../core/manifest/compile.js';
import type { Manifest } from '../core/manifest/schema.js';
import { Refusal } from '../core/refusal.js';
import { declarationsOf, type Typings, typingsOf } from '../core/typings/typings.js';
import { withManifest } from './manifest-files.js';
import { call, type RemoteOptions } from './remote.js';
import { readText, writeText } from './text-file.js';

export interface TypesOptions extends RemoteOptions {
  out?: string;
  check?: boolean;
}

/** Types depend on no salt, switch or example, and an example may need the project's time zone. */
function essentials(manifest: Manifest): Manifest {
  return {
    ...manifest,
    experiments: manifest.experiments.map((entry) => ({ ...entry, salt: entry.key })),
    decisions: manifest.decisions.map((entry) => ({ ...entry, enabled: true, examples: [] })),
  };
}

export function readTypings(path: string | undefined, options: RemoteOptions): Promise<Typings> {
  if (path === undefined) return call(options, 'GET', 'types');
  return withManifest(path, (manifest) => typingsOf(compileManifest(essentials(manifest), 'UTC')));
}

function refuse(code: string, message: string): never {
  throw new Refusal('invalid', code, message);
}

export function deliver(typings: Typings, { out, check, json }: TypesOptions): void {
  // Types without keys would let every key compile.
  if (typings.length === 0)
    refuse(
      'no-keys',
      'There is no experiment or published decision. Check the path, or --project and --env.',
    );
  const text = declarationsOf(typings);
  if (out === undefined) {
    if (check) refuse('out-missing', 'Name the file to check with --out.');
    if (!json) process.stdout.write(text);
    return;
  }
  const old = existsSync(out) ? readText(out).replaceAll('\r\n', '\n') : '';
  if (old === text) return;
  if (check) refuse('types-outdated', `${out} is out of date. Run this again without --check.`);
  if (old.trim() !== '' && !old.includes(text.slice(0, text.indexOf('\n'))))
    refuse('not-generated', `${out} was not written by "liftgate types". Give --out another file.`);
  writeText(out, text);
}
