import { Refusal } from '../../core/refusal.js';
import { isTotal } from '../../core/total-row.js';
import { largestValue } from '../../infra/files/number-column.js';
import { openTable } from '../../infra/files/open-table.js';
import { unpadded } from '../../infra/files/spellings.js';
import { Workspace } from '../../infra/files/workspace.js';
import { cleanedSource } from './cleaned-source.js';
import { directSource } from './direct-source.js';
import { type Group, hasValuesWithin, readGroups } from './groups.js';
import { type Request, wantedColumns } from './request.js';
import type { Source } from './source.js';
import { nameVariants } from './variants.js';

export interface Measured {
  groups: Group[];
  control: string;
  notes: string[];
}

/** Reads the rows again only if several spellings turn out to be one variant, or some stand for none. */
async function withNames(
  workspace: Workspace,
  request: Request,
  source: Source,
  spelled: Group[],
): Promise<Measured> {
  const { names, control, notes } = nameVariants(spelled, request);
  const distinct = new Set(names.values());
  const groups =
    distinct.size < names.size || distinct.has(null)
      ? await readGroups(workspace, request, source, names)
      : spelled.map((group) => ({
          ...group,
          labels: group.labels.map((label) => names.get(label) ?? label),
        }));
  return { groups, control, notes: [...source.notes, ...notes] };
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

async function measureIn(workspace: Workspace, request: Request): Promise<Measured> {
  const table = await openTable(workspace, request.file, wantedColumns(request), request.encoding);
  const direct = await directSource(workspace, table, request);
  if (direct) {
    const groups = await readGroups(workspace, request, direct, new Map()).catch((error: unknown) => {
      if (isFaultOfFile(error)) return null;
      throw error;
    });
    if (groups && isTrustworthy(groups)) return withNames(workspace, request, direct, groups);
  }
  const cleaned = await cleanedSource(workspace, table, request);
  return withNames(workspace, request, cleaned, await readGroups(workspace, request, cleaned, new Map()));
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
