import { compile } from '../../src/core/query/compile.js';
import { duckdb } from '../../src/core/query/duckdb.js';
import { call, column, is, value } from '../../src/core/query/expression.js';
import { columnsNamed, type Relation, select, table } from '../../src/core/query/relation.js';
import { type Reading, samplesOf } from '../../src/core/query/samples/index.js';
import type { Sample } from '../../src/core/stats/moments.js';
import type { Pair } from '../../src/core/stats/strata.js';
import { Workspace } from '../../src/infra/files/workspace.js';
import type { Outcome, Simulation } from './simulation.js';
import { pairOf, rejects, testOf } from './verdicts.js';

// Quantiles and caps are computed in SQL, so these experiments are drawn in DuckDB and read by the product's plans.

const normal = 'sqrt(-2 * ln(1 - random())) * cos(2 * pi() * random())';
const unitsInBatch = 200_000;

/** `columns` describe a unit, in terms of a standard normal `z`. */
function inBatches(
  units: number,
  columns: string,
  judge: (workspace: Workspace, runs: number) => Promise<Outcome[]>,
): Simulation['simulate'] {
  return (random, runs) =>
    Workspace.use({ memory: '1GB' }, async (workspace) => {
      await workspace.connection.run(`SET threads = 1; SELECT setseed(${random()})`);
      const outcomes: Outcome[] = [];
      while (outcomes.length < runs) {
        const batch = Math.min(runs - outcomes.length, Math.ceil(unitsInBatch / (2 * units)));
        await workspace.connection.run(`
          CREATE OR REPLACE TABLE units AS SELECT (range // ${2 * units})::INT AS run, (range % 2)::INT AS arm, ${columns}
          FROM (SELECT range, ${normal} AS z FROM range(${2 * units * batch}))`);
        outcomes.push(...(await judge(workspace, batch)));
      }
      return outcomes;
    });
}

/** In the order of the runs, and within each of the arms. */
async function samplesIn(workspace: Workspace, units: Relation, reading: Reading): Promise<Sample[]> {
  const { plan, read } = samplesOf(units, ['run', 'arm'], [reading]);
  const { groups } = read(await workspace.rows(compile(plan, duckdb)));
  return groups
    .sort((a, b) => Number(a.row.run) - Number(b.row.run) || Number(a.row.arm) - Number(b.row.arm))
    .map(({ samples }) => samples[0]!);
}

function paired(samples: readonly Sample[]): Pair[] {
  return samples.flatMap((sample, at) => (at % 2 === 0 ? pairOf(sample, samples[at + 1]!) : []));
}

async function quantileVerdicts(
  workspace: Workspace,
  units: Relation,
  reading: Reading,
  change = (sample: Sample): Sample => sample,
): Promise<boolean[]> {
  return paired((await samplesIn(workspace, units, reading)).map(change)).map((pair) =>
    rejects(testOf([pair], reading)),
  );
}

const quantileAt = (level: number): Reading => ({ type: 'quantile', level, y: column('y'), covariates: [] });

function lognormalQuantile(title: string, level: number, units: number, expected: string): Simulation {
  return {
    title: `${title} of ${units} lognormal values a variant, fixed`,
    runs: 3000,
    expected: { 'false positives': expected },
    simulate: inBatches(units, 'exp(z) AS y', async (workspace) =>
      (await quantileVerdicts(workspace, table('units'), quantileAt(level))).map((found) => ({
        'false positives': found,
      })),
    ),
  };
}

const eventQuantile: Simulation = {
  title: '90% quantile of events that come in clusters, 400 units a variant, fixed',
  runs: 2000,
  expected: { 'false positives': '4.8' },
  simulate: inBatches(
    400,
    `list_transform(range(1 + floor(8 * random())::INT), lambda event: exp(z + 0.5 * ${normal})) AS events`,
    async (workspace) => {
      const clustered = { ...quantileAt(0.9), y: value(0), items: column('events') };
      const events = select({
        from: table('units'),
        columns: { ...columnsNamed(['run', 'arm']), y: call('items', column('events')) },
      });
      const naive = await quantileVerdicts(workspace, events, quantileAt(0.9));
      return (await quantileVerdicts(workspace, table('units'), clustered)).map((found, run) => ({
        'false positives': found,
        'with events as units': naive[run]!,
      }));
    },
  ),
};

const tiedMedian: Simulation = {
  title: 'Median of 2,000 whole numbers a variant, fixed',
  runs: 2000,
  expected: { 'false positives': '0.0' },
  simulate: inBatches(2000, 'round(10.5 * exp(z)) AS y', async (workspace) =>
    paired(await samplesIn(workspace, table('units'), quantileAt(0.5))).map((pair) => {
      const blind = pairOf(
        { ...pair.control, distinct: Infinity },
        { ...pair.treatment, distinct: Infinity },
      );
      return {
        'false positives': rejects(testOf([pair], quantileAt(0.5))),
        'without the check of ties': rejects(testOf([blind], quantileAt(0.5))),
      };
    }),
  ),
};

const capped: Simulation = {
  title: 'Lognormal (sigma 2) capped at 99%, 1,000 a variant, fixed',
  runs: 1500,
  expected: { 'false positives': '4.4' },
  simulate: inBatches(1000, 'exp(2 * z) AS y', async (workspace, runs) => {
    const reading: Reading = { type: 'mean', y: column('y'), covariates: [], capLevel: 0.99 };
    const outcomes: Outcome[] = [];
    for (let run = 0; run < runs; run++) {
      const samplesOfArms = (...arms: number[]): Promise<Sample[]> => {
        const where = [is(column('run'), run), ...arms.map((arm) => is(column('arm'), arm))];
        return samplesIn(
          workspace,
          select({ from: table('units'), where, columns: columnsNamed(['run', 'arm', 'y']) }),
          reading,
        );
      };
      const apart = [...(await samplesOfArms(0)), ...(await samplesOfArms(1))];
      outcomes.push({
        'false positives': rejects(testOf(paired(await samplesOfArms()), reading)),
        'with a cap for each variant': rejects(testOf(paired(apart), reading)),
      });
    }
    return outcomes;
  }),
};

export const querySimulations = [
  capped,
  lognormalQuantile('Median', 0.5, 40, '4.6'),
  lognormalQuantile('95% quantile', 0.95, 400, '3.5'),
  eventQuantile,
  tiedMedian,
];
