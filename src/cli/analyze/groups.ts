import { compile } from '../../core/query/compile.js';
import { duckdb } from '../../core/query/duckdb.js';
import { readMomentsNear } from '../../core/query/moments-near.js';
import { readMoments, type Row } from '../../core/query/moments.js';
import { momentsOf, type Sample, sum } from '../../core/stats/moments.js';
import type { Workspace } from '../../infra/files/workspace.js';
import { type Aliases, planOf } from './plan.js';
import type { Source } from './source.js';

export const mostVariants = 100;

/** The units that share their variant cells' text. `labels` is empty without one, and has two for crossovers. */
export interface Group {
  labels: string[];
  units: number;
  rows: number;
  /** One for each number column. */
  samples: Sample[];
}

function samplesOf(rows: readonly Row[], name: string, { binary, centres }: Source): (Sample | null)[] {
  const isProportion =
    binary.includes(name) && rows.every((row) => row.variant === null || !row[`${name}_graded`]);
  return rows.map((row) => {
    if (isProportion) return { n: Number(row[`${name}_n`]), x: Number(row[`${name}_events`]) };
    return centres ? readMomentsNear(row, name, centres[name] ?? 0) : readMoments(row, name);
  });
}

export function totalOf(groups: readonly Group[], field: 'rows' | 'units'): number {
  return sum(groups.map((group) => group[field]));
}

export function hasValuesWithin(groups: readonly Group[], limit: number): boolean {
  return groups.every(({ samples }) =>
    samples.map(momentsOf).every(({ mean, m2 }) => Math.abs(mean) + Math.sqrt(m2) <= limit),
  );
}

/** Largest first. */
export async function readGroups(workspace: Workspace, source: Source, aliases: Aliases): Promise<Group[]> {
  const { sql, parameters } = compile(planOf(source, aliases), duckdb);
  const rows = await workspace.rows({ sql: `FROM (${sql}) LIMIT ${mostVariants ** 2}`, parameters });
  const samples = source.layout.numbers.map(({ column }) => samplesOf(rows, column, source));
  if (samples.flat().includes(null)) return readGroups(workspace, { ...source, centres: undefined }, aliases);
  return rows
    .map((row, at) => ({
      labels: [...new Set([row.variant, row.other])].filter((label) => typeof label === 'string'),
      units: Number(row.units),
      rows: Number(row.rows),
      samples: samples.map((ofColumn) => ofColumn[at] as Sample),
    }))
    .sort((a, b) => b.rows - a.rows || (a.labels.join() < b.labels.join() ? -1 : 1));
}
