import { Refusal } from '../../core/refusal.js';
import { isTotal } from '../../core/total-row.js';
import { largestValue } from '../../infra/files/number-column.js';
import { openTable } from '../../infra/files/open-table.js';
import { unpadded } from '../../infra/files/spellings.js';
import { Workspace } from '../../infra/files/workspace.js';
import { cleanedSource } from './cleaned-source.js';
import { directSource } from './direct-source.js';
import { type Group, hasValuesWithin, readGroups } from './groups.js';
import { layoutOf, wantedColumns } from './layout.js';
import { observationsOf } from './observations.js';
import type { Aliases } from './plan.js';
import type { Refined } from './refine.js';
import { isPlain, type Request } from './request.js';
import type { Source } from './source.js';
import { nameVariants } from './variants.js';

export interface Measured extends Refined {
  groups: Group[];
}

interface Read {
  source: Source;
  /** With the variants as the file spells them. */
  groups: Group[];
}

function isTrustworthy(groups: readonly Group[]): boolean {
  const hasTotal = groups.some(({ labels }) => labels.map(unpadded).some(isTotal));
  return !hasTotal && hasValuesWithin(groups, largestValue);
}

function isFaultOfFile(error: unknown): boolean {
  return error instanceof Error && !/^(Binder|Parser|Out of Memory) Error/.test(error.message);
}

function isOutOfMemory(error: unknown): boolean {
  return error instanceof Error && error.message.includes('Out of Memory');
}

/** Rows that will be read several times are parsed once. */
async function stored(workspace: Workspace, source: Source): Promise<Source> {
  await workspace.rows({ sql: `CREATE TABLE parsed AS FROM ${source.view}`, parameters: [] });
  await workspace.connection.run('CREATE VIEW stored AS SELECT rowid AS place, * FROM parsed');
  return { ...source, view: 'stored' };
}

async function readInPlace(workspace: Workspace, request: Request, direct: Source): Promise<Read | null> {
  try {
    const source = isPlain(request) ? direct : await stored(workspace, direct);
    const groups = await readGroups(workspace, source, new Map());
    return isTrustworthy(groups) ? { source, groups } : null;
  } catch (error) {
    if (isFaultOfFile(error)) return null;
    throw error;
  }
}

async function readFile(workspace: Workspace, request: Request): Promise<Read> {
  const table = await openTable(workspace, request.file, wantedColumns(request), request.encoding);
  const layout = await layoutOf(table, request);
  const direct = await directSource(workspace, table, request, layout);
  const read = direct && (await readInPlace(workspace, request, direct));
  if (read) return read;
  const source = await cleanedSource(workspace, table, request, layout);
  return { source, groups: await readGroups(workspace, source, new Map()) };
}

/** Reads the rows again only if several spellings turn out to be one variant, or some stand for none. */
async function withNames(workspace: Workspace, { source, groups }: Read, names: Aliases): Promise<Group[]> {
  const distinct = new Set(names.values());
  if (distinct.size < names.size || distinct.has(null)) return readGroups(workspace, source, names);
  return groups.map((group) => ({
    ...group,
    labels: group.labels.map((label) => names.get(label) ?? label),
  }));
}

async function measureIn(workspace: Workspace, request: Request): Promise<Measured> {
  const read = await readFile(workspace, request);
  const { source } = read;
  const { names, control, notes } = nameVariants(read.groups, request);
  const groups = await withNames(workspace, read, names);
  const observations = observationsOf(groups, control, request, source.layout);
  const refined = isPlain(request)
    ? { observations, notes: [] }
    : await (await import('./refine.js')).refine(workspace, request, source, names, observations);
  return { ...refined, groups, notes: [...source.notes, ...notes, ...refined.notes] };
}

/**
 * DuckDB reads a tidy file in place. Whatever stops it, the file is read again cell by cell, which either copes or
 * names the cell at fault.
 */
export function measure(request: Request, onProgress?: (fraction: number) => void): Promise<Measured> {
  return Workspace.use({ memory: request.memory, onProgress }, (workspace) =>
    measureIn(workspace, request),
  ).catch((error: unknown) => {
    if (!isOutOfMemory(error)) throw error;
    const advice = 'Raise --memory, or free space in the temporary folder.';
    throw new Refusal(
      'too-large',
      'out-of-memory',
      `${request.file} needs more than ${request.memory}. ${advice}`,
    );
  });
}
