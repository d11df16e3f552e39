import { once } from 'node:events';
import { createReadStream } from 'node:fs';
import { basename } from 'node:path';
import { stringify } from 'node:querystring';
import type { Readable } from 'node:stream';
import { Refusal } from '../core/refusal.js';
import { countOf } from '../core/report/figures.js';
import type { ImportView, Outcome } from '../features/imports/index.js';
import { explained } from '../infra/files/data-file.js';
import { printable, printJson } from './printable.js';
import { withProgress } from './progress.js';
import { call, type RemoteOptions } from './remote.js';

export interface ImportOptions extends RemoteOptions {
  profiles?: boolean;
  segment?: string;
  unit?: string;
  id?: string;
  text?: string[];
  decimal?: string;
  encoding?: string;
}

function routeFor(
  file: string,
  { profiles, segment, unit, id, text, decimal, encoding }: ImportOptions,
): string {
  if (!profiles && segment === undefined) {
    throw new Refusal('invalid', 'target-missing', 'Say what the file holds: --profiles, or --segment KEY.');
  }
  const name = file === '-' ? 'standard input' : basename(file).slice(-200);
  const given = Object.entries({ name, unit, id, text, decimal, encoding }).filter(
    ([, value]) => value !== undefined,
  );
  const target = segment === undefined ? 'profiles' : `segments/${encodeURIComponent(segment)}`;
  return `${target}/imports?${stringify(Object.fromEntries(given))}`;
}

async function bytesOf(file: string): Promise<Readable> {
  if (file === '-') return process.stdin;
  const bytes = createReadStream(file);
  await once(bytes, 'readable').catch((error: unknown) => {
    throw explained(file, error);
  });
  return bytes;
}

function describe({ rows, ids, skipped, columns, notes }: Outcome, { segment }: ImportOptions): string[] {
  return [
    segment === undefined
      ? `Imported ${countOf(rows - skipped, 'row')} for ${countOf(ids, 'id')}.`
      : `The segment "${segment}" now holds ${countOf(ids, 'id')}.`,
    ...columns.map(({ name, type }) => `  ${name}: ${type}`),
    ...notes,
  ];
}

export async function importFile(file: string, options: ImportOptions): Promise<void> {
  const route = routeFor(file, options);
  const { outcome, failure } = await withProgress('Importing', async (onProgress) => {
    let view = await call<ImportView>(options, 'POST', route, await bytesOf(file));
    while (view.status === 'running') {
      onProgress?.(view.progress);
      view = await call<ImportView>(options, 'GET', `imports/${view.id}`);
    }
    return view;
  });
  if (!outcome) throw new Refusal('invalid', failure!.code, failure!.detail);
  if (options.json) printJson(outcome);
  else console.log(describe(outcome, options).map(printable).join('\n'));
  if (outcome.skipped > 0)
    throw new Refusal('too-large', 'rows-skipped', `Skipped ${countOf(outcome.skipped, 'row')}.`);
}
