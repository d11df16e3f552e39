import { parseArgs } from 'node:util';
import { Settings } from '../../src/infra/config/settings.js';
import { Warehouse } from '../../src/infra/warehouse/warehouse.js';
import type { Figures } from '../figures.js';
import { peakBytesOf } from '../harness.js';
import { type BenchMetric, EXPERIMENT, metrics } from './data.js';
import { type Timing, timeOf } from './timing.js';

const names = [...new Set(metrics.map(({ event }) => event))];

function perUnit({ kind, event }: BenchMetric, index: number): string {
  const matches = `event = ${names.indexOf(event)}`;
  if (kind === 'sum') return `sum(value${index})`;
  return kind === 'count' ? `count(CASE WHEN ${matches} THEN 1 END)` : `bool_or(${matches})::INTEGER`;
}

const values = metrics.flatMap(({ event, value }, index) =>
  value
    ? `CASE WHEN event = '${event}' THEN try_cast(properties ->> '${value.replace('properties', '$')}' AS DOUBLE) END AS value${index}`
    : [],
);

/**
 * All metrics as conditional columns of one join on text ids, as warehouse-native tools query. In its fastest form:
 * only the metrics' events are read, and names and JSON are reduced to numbers before the join.
 */
const oneQuery = `
  WITH exposed AS (
    SELECT unit_id, min(time) AS first, min(variant) AS variant FROM exposures
    WHERE experiment = '${EXPERIMENT}' GROUP BY unit_id HAVING min(variant) = max(variant)
  ), goals AS (
    SELECT user_id, time, ${values.join(', ')},
      CASE event ${names.map((name, code) => `WHEN '${name}' THEN ${code}`).join(' ')} END::TINYINT AS event
    FROM events WHERE event IN ('${names.join("', '")}')
  ), units AS (
    SELECT variant, ${metrics.map((metric, index) => `coalesce(${perUnit(metric, index)}, 0) AS m${index}`).join(', ')}
    FROM exposed LEFT JOIN goals ON user_id = unit_id AND time >= first GROUP BY unit_id, variant
  )
  SELECT variant, count(*)::DOUBLE AS units,
    [${metrics.map((_, index) => `avg(m${index})`).join(', ')}] AS means,
    [${metrics.map((_, index) => `var_samp(m${index})`).join(', ')}] AS variances
  FROM units GROUP BY variant ORDER BY variant = 'bold'`;

const [folder, repeats] = parseArgs({ allowPositionals: true }).positionals;
const warehouse = await Warehouse.open(new Settings({ LIFTGATE_DATA: folder }));
const timed = await timeOf(Number(repeats), () => warehouse.read<Figures>(oneQuery));
const timing: Timing = { ...timed, peakBytes: peakBytesOf(process.pid) };
await warehouse.close();
console.log(JSON.stringify(timing));
