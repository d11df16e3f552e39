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
  table?: string;
  append?: boolean;
  unit?: string;
  id?: string;
  text?: string[];
  decimal?: string;
  encoding?: string;
}

function targetOf({ profiles, segment, table }: ImportOptions): string {
  if (table !== undefined) return `tables/${encodeURIComponent(table)}`;
  if (segment !== undefined) return `segments/${encodeURIComponent(segment)}`;
  if (profiles) return 'profiles';
  throw new Refusal(
    'invalid',
    'target-missing',
    'Say what the file holds: --profiles, --segment KEY or --table NAME.',
  );
}

function routeFor(file: string, options: ImportOptions): string {
  const { unit, id, text, decimal, encoding, append } = options;
  const name = file === '-' ? 'standard input' : basename(file).slice(-200);
  const given = Object.entries({ name, unit, id, text, decimal, encoding, append }).filter(
    ([, value]) => value !== undefined,
  );
  return `${targetOf(options)}/imports?${stringify(Object.fromEntries(given))}`;
}

async function bytesOf(file: string): Promise<Readable> {
  if (file === '-') return process.stdin;
  const bytes = createReadStream(file);
  await once(bytes, 'readable').catch((error: unknown) => {
    throw explained(file, error);
  });
  return bytes;
}

function headline({ rows, ids, skipped }: Outcome, { segment, table }: ImportOptions): string {
  if (table !== undefined) return `Imported ${countOf(rows, 'row')} into the table "${table}".`;
  return segment === undefined
    ? `Imported ${countOf(rows - skipped, 'row')} for ${countOf(ids, 'id')}.`
    : `The segment "${segment}" now holds ${countOf(ids, 'id')}.`;
}

function describe(outcome: Outcome, options: ImportOptions): string[] {
  const { columns, notes } = outcome;
  return [headline(outcome, options), ...columns.map(({ name, type }) => `  ${name}: ${type}`), ...notes];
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
