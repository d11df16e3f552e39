import type { Goal, Observations } from '../../report/observations.js';
import { sum } from '../../stats/moments.js';
import type { Row } from '../moments.js';
import type { Question } from '../question.js';
import { type Relation, union } from '../relation.js';
import { type Group, type Samples, samplesOf } from '../samples/index.js';
import { unknownVariantsOf } from './enrolment.js';
import { periodsOf } from './periods.js';
import { designOf, type MetricReading } from './readings.js';
import type { StudiedMetric, Study } from './study.js';
import { countedOf, sumsOf } from './sums.js';
import { unitsOf } from './units.js';

/** All that the warehouse contributes to a report. */
export type Observed = Pick<
  Observations,
  'variants' | 'control' | 'goals' | 'periods' | 'crossovers' | 'unknownVariants'
>;

export interface MetricTally {
  metric: string;
  /** How many events count. */
  events: number;
  /** Those of them that held no usable number. */
  skippedValues: number;
  /** The first and the last, in the order of the alphabet, of the currencies that its events name. */
  currencies: string[];
  /** The size of the largest unit's value as a share of all units' total. Null for a proportion or a quantile. */
  largestShare: number | null;
}

export interface Tally {
  observed: Observed;
  /** How many events count, over all metrics. */
  events: number;
  /** Units left out because a crawler was exposed as them. */
  bots: number;
  metrics: MetricTally[];
}

/** A run's result, by default from scratch. */
export function tallyOf(study: Study, units = unitsOf(study)): Question<Tally> {
  const design = designOf(study);
  const { readings } = design;
  const samples = sumsOf(design, units);
  return {
    plan: union(samples.plan, unknownVariantsOf(study)),
    read: (rows) => {
      const found = samples.read(rows);
      const total = (name: string): number => sum(rows.map((row) => Number(row[name] ?? 0)));
      const counts = readings.flatMap(({ terms }) => terms.map(({ count }) => count));
      return {
        observed: {
          ...observedOf(study, readings, found),
          crossovers: total('crossovers'),
          unknownVariants: unknownVariantsIn(rows),
        },
        events: sum([...new Set(counts)].map(total)),
        bots: total('bots'),
        metrics: readings.map((reading, index) =>
          metricTally(study.metrics[index]!, reading, index, found.groups),
        ),
      };
    },
  };
}

/** A result for each value of the column `level`, which `units` has beside those of `unitsOf`. All share one cap. */
export function splitTallyOf(
  study: Study,
  units: Relation,
): Question<{ level: string | null; observed: Observed }[]> {
  const design = designOf(study);
  const { readings } = design;
  const samples = samplesOf(countedOf(design, units, ['cell', 'level']), ['cell', 'level'], readings);
  return {
    plan: samples.plan,
    read: (rows) => {
      const { groups, caps } = samples.read(rows);
      return [...new Set(groups.map(({ row }) => row.level as string | null))].map((level) => ({
        level,
        observed: observedOf(study, readings, {
          caps,
          groups: groups.filter(({ row }) => row.level === level),
        }),
      }));
    },
  };
}

function goalOf(metric: StudiedMetric, { type, level, covariates }: MetricReading): Goal {
  const { key, name = key, direction, role, fault } = metric;
  // Without a margin, a guardrail that cannot be read would pass as unharmed.
  const margin = fault !== undefined && role === 'guardrail' ? (metric.margin ?? 0) : metric.margin;
  const history = (covariates.length > 1 ? [`the numerator of ${name}`, 'its denominator'] : [name]).map(
    (each) => `${each} before exposure`,
  );
  return { key, name, direction, role, margin, type, level, covariates: history.slice(0, covariates.length) };
}

function observedOf(
  { run, metrics }: Study,
  readings: readonly MetricReading[],
  { groups, caps }: Samples,
): Observed {
  const cells = new Map(groups.map((group) => [Number(group.row.cell), group]));
  return {
    variants: run.variants,
    control: run.control,
    goals: metrics.map((metric, index) => ({
      ...goalOf(metric, readings[index]!),
      cap: caps[index],
      pending: sum(groups.map(({ units, counted }) => units - counted[index]!)),
    })),
    periods: periodsOf(run, (cell) => {
      const { units = 0, samples = [] } = cells.get(cell) ?? {};
      return { units, samples };
    }),
    crossovers: 0,
    unknownVariants: [],
  };
}

function unknownVariantsIn(rows: readonly Row[]): Observed['unknownVariants'] {
  return rows
    .flatMap(({ name, strays }) => (typeof name === 'string' ? { key: name, units: Number(strays) } : []))
    .sort((a, b) => b.units - a.units || (a.key < b.key ? -1 : 1));
}

function metricTally(
  { key }: StudiedMetric,
  { type, terms }: MetricReading,
  index: number,
  groups: readonly Group[],
): MetricTally {
  const valuesOf = (part: string): unknown[] => groups.map(({ row }) => row[part]);
  const total = (part: string): number => sum(valuesOf(part).map((each) => Number(each ?? 0)));
  const currencies = terms
    .flatMap(({ amounts }) => (amounts ? [amounts.lowCurrency, amounts.highCurrency].flatMap(valuesOf) : []))
    .flatMap((code) => (typeof code === 'number' ? Buffer.from(code.toString(16), 'hex').toString() : []))
    .sort();
  const whole = Math.abs(
    sum(groups.map(({ row, counted }) => counted[index]! * Number(row[`mean_y${index}`] ?? 0))),
  );
  const largest = Math.max(0, ...groups.map((group) => group.largest[index]!));
  return {
    metric: key,
    events: sum(terms.map(({ count }) => total(count))),
    skippedValues: sum(
      terms.map(({ count, amounts }) => (amounts ? total(count) - total(amounts.added) : 0)),
    ),
    currencies: [...new Set([...currencies.slice(0, 1), ...currencies.slice(-1)])],
    largestShare: (type === 'mean' || type === 'ratio') && whole > 0 ? largest / whole : null,
  };
}
