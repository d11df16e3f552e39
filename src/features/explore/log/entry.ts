import { sum } from '../../../core/stats/moments.js';
import { type Job, routeOf, type Step } from '../job.js';
import { LOG_DATASET } from './log-dataset.js';

export type Kind = 'query' | 'export' | 'values';

/** What the planner of roll-ups learns from. */
export type Observed = Pick<Step, 'route' | 'tookMs' | 'needs'>;

export const entryColumns = {
  environment_id: 'INTEGER',
  time: 'BIGINT',
  source: 'VARCHAR',
  asker: 'VARCHAR',
  kind: 'VARCHAR',
  pipeline: 'VARCHAR',
  dataset: 'VARCHAR',
  operator: 'VARCHAR',
  route: 'VARCHAR',
  outcome: 'VARCHAR',
  took_ms: 'DOUBLE',
  waited_ms: 'DOUBLE',
  row_count: 'DOUBLE',
  request: 'VARCHAR',
  statements: 'VARCHAR',
} as const;

const PIPELINE_LENGTH = 10_000;
const JSON_LENGTH = 100_000;

function statementsText(steps: readonly Step[]): string {
  const observed: Observed[] = steps.map(({ route, tookMs, needs }) => ({ route, tookMs, needs }));
  const text = JSON.stringify(observed, function (this: Record<string, unknown>, key, item: unknown) {
    return this[key] instanceof Date ? { $date: item } : item;
  });
  return text.length <= JSON_LENGTH ? text : '[]';
}

export function observedIn(statements: string): Observed[] {
  return JSON.parse(statements, (_, item: { $date?: string } | null) =>
    item?.$date === undefined ? item : new Date(item.$date),
  ) as Observed[];
}

/** A row of the log, as JSON. */
export function entryOf(job: Job, kind: Kind, outcome: string): string {
  const { scope, parsed, steps } = job;
  const { pipeline, limit, viewer, rollups, cache = true } = job.request;
  const request = JSON.stringify({ limit, viewer, rollups });
  const isCached = cache && kind !== 'export' && outcome === 'ok' && parsed?.dataset.key !== LOG_DATASET;
  const isWhole = pipeline.length <= PIPELINE_LENGTH && request.length <= JSON_LENGTH;
  const entry: Record<keyof typeof entryColumns, string | number | undefined> = {
    environment_id: scope.environment.id,
    time: job.startedAt.getTime(),
    source: scope.source,
    asker: scope.by,
    kind,
    pipeline: pipeline.slice(0, PIPELINE_LENGTH),
    dataset: parsed?.dataset.key.slice(0, 100),
    operator: parsed?.stages.find((stage) => stage.kind === 'operator')?.call.name.slice(0, 100),
    route: routeOf(job),
    outcome,
    took_ms: job.elapsedMs(),
    waited_ms: Math.floor(sum(steps.map(({ waitedMs }) => waitedMs))),
    row_count: job.rows,
    request: isCached && isWhole ? request : undefined,
    statements: statementsText(steps),
  };
  // Text goes by way of UTF-8, which has no half characters.
  return JSON.stringify(entry, (_, item: unknown) =>
    typeof item === 'string' ? Buffer.from(item).toString() : item,
  );
}
