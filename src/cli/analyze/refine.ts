import { compile } from '../../core/query/compile.js';
import { duckdb } from '../../core/query/duckdb.js';
import { type Group, type Samples, samplesOf } from '../../core/query/samples/index.js';
import type { Level } from '../../core/report/breakdown.js';
import type { Observations, Period } from '../../core/report/observations.js';
import { fileRefusal } from '../../infra/files/data-file.js';
import { quoted, quotedList } from '../../infra/files/names.js';
import type { Workspace } from '../../infra/files/workspace.js';
import { type Levels, levelsOf } from './levels.js';
import type { Aliases } from './plan.js';
import { readingOf } from './readings.js';
import type { Request } from './request.js';
import type { Source } from './source.js';
import { firstOf, storeUnits, unitsTable } from './units.js';

export interface Refined {
  observations: Observations;
  /** Of `--by`. */
  levels?: Level[];
  notes: string[];
}

/** Numbers in their own order, and the units without a value last. */
function byValue(a: string | null, b: string | null): number {
  if (a === null || b === null) return Number(a === null) - Number(b === null);
  return Number(a) - Number(b) || a.localeCompare(b, 'en', { numeric: true });
}

function valuesIn(groups: readonly Group[], field: Levels): (string | null)[] {
  return [...new Set(groups.map(({ row }) => row[firstOf(field)] as string | null))].sort(byValue);
}

function periodNames(groups: readonly Group[], field: Levels, { file, periodWeights }: Request): string[] {
  const found = valuesIn(groups, field);
  if (found.includes(null))
    throw fileRefusal(file, `Column ${quoted(field.name)} is empty for some units. Give each its period.`);
  if (periodWeights.size === 0) return found as string[];
  const unweighted = (found as string[]).filter((name) => !periodWeights.has(name));
  if (unweighted.length === 0) return [...periodWeights.keys()];
  throw fileRefusal(
    file,
    `Column ${quoted(field.name)} has periods that --weights does not name: ${quotedList(unweighted)}. Add one --weights for each.`,
  );
}

/** Replaces the samples of `outline` with those that need a row for each unit. */
export async function refine(
  workspace: Workspace,
  request: Request,
  source: Source,
  aliases: Aliases,
  outline: Observations,
): Promise<Refined> {
  const { variants } = outline;
  const levels: Levels[] = [];
  for (const field of source.layout.texts) levels.push(await levelsOf(workspace, request, source, field));
  const [by, period] = [request.by, request.period].map((name) =>
    levels.find((field) => field.name === name),
  );
  const named = { ...source, aliases, variants, levels };
  const survey = await storeUnits(workspace, request, named);
  const readings = request.metrics.map((metric, at) =>
    readingOf(metric, outline.goals[at]!.type, named, survey, request.file),
  );
  const samplesBy = async (...fields: (Levels | undefined)[]): Promise<Samples> => {
    const columns = new Set(['variant', ...fields.flatMap((field) => (field ? firstOf(field) : []))]);
    const { plan, read } = samplesOf(unitsTable, [...columns], readings);
    return read(await workspace.rows(compile(plan, duckdb)));
  };

  const whole = await samplesBy(period);
  const names = period ? periodNames(whole.groups, period, request) : [''];
  const periodsOf = (groups: readonly Group[]): Period[] =>
    names.map((name) => {
      const own = groups.filter(({ row }) => !period || row[firstOf(period)] === name);
      const weights = request.periodWeights.get(name) ?? request.weights;
      return {
        weights: variants.map((key) => (weights ? (weights.get(key) ?? 0) : 1)),
        cells: variants.map((key) => {
          const { units = 0, samples = [] } = own.find(({ row }) => row.variant === key) ?? {};
          return { units, samples };
        }),
      };
    });
  const goals = outline.goals.map((goal, at) => ({
    ...goal,
    covariates: readings[at]?.names,
    cap: whole.caps[at],
  }));
  const observations = { ...outline, goals, periods: periodsOf(whole.groups) };
  const notes = [...levels.flatMap((field) => field.notes), ...survey.notes];
  if (!by) return { observations, notes };

  const { groups } = await samplesBy(period, by);
  const levelOf = (value: string | null): Level => ({
    value,
    observations: {
      ...observations,
      periods: periodsOf(groups.filter(({ row }) => row[firstOf(by)] === value)),
    },
  });
  return { observations, levels: valuesIn(groups, by).map(levelOf), notes };
}
