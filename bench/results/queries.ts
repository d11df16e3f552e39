/** As the API takes it. */
export interface BenchMetric extends Record<string, unknown> {
  key: string;
  kind: string;
  event?: string;
  value?: string;
}

/**
 * One query on text ids, as warehouse-native tools write it, that returns what the statistics need. It gives a row a
 * variant (and level), the control first, with its `units` and its metrics' `means`.
 */
export type Peer = (experiment: string) => string;

const number = (field: string): string =>
  `try_cast(properties ->> '${field.replace('properties', '$')}' AS DOUBLE)`;

function exposed(experiment: string, by?: string): string {
  const level = by ? `, arg_min(properties ->> '$.attributes.${by}', time) AS level` : '';
  return `exposed AS (
    SELECT unit_id, min(time) AS first, min(variant) AS variant${level} FROM exposures
    WHERE experiment = '${experiment}' GROUP BY unit_id HAVING min(variant) = max(variant))`;
}

/**
 * All metrics as conditional columns of one join. In its fastest form: only the metrics' events are read, and names and
 * JSON are reduced to numbers before the join.
 */
export function conditional(metrics: readonly BenchMetric[], withHistory: boolean, by?: string): Peer {
  const names = [...new Set(metrics.map(({ event }) => event))];
  const each = (sql: (index: number) => string): string => metrics.map((_, index) => sql(index)).join(', ');
  const perUnit = (index: number, period: string): string => {
    const { kind, event } = metrics[index]!;
    const matches = `event = ${names.indexOf(event)}${period && ` AND ${period}`}`;
    if (kind === 'sum')
      return period ? `sum(CASE WHEN ${period} THEN value${index} END)` : `sum(value${index})`;
    return kind === 'count' ? `count(CASE WHEN ${matches} THEN 1 END)` : `bool_or(${matches})::INTEGER`;
  };
  const values = metrics.flatMap(({ event, value }, index) =>
    value ? `CASE WHEN event = '${event}' THEN ${number(value)} END AS value${index}` : [],
  );
  const groups = by ? 'variant, level' : 'variant';
  const outcomes = each((at) => `coalesce(${perUnit(at, withHistory ? 'time >= first' : '')}, 0) AS y${at}`);
  const history = each((at) => `coalesce(${perUnit(at, 'time < first')}, 0) AS x${at}`);
  const adjusted = (at: number): string =>
    `avg(y${at}) - regr_slope(y${at}, x${at}) * (avg(x${at}) - sum(sum(x${at})) OVER () / sum(count(*)) OVER ())`;
  return (experiment) => `
    WITH ${exposed(experiment, by)}, goals AS (
      SELECT user_id, time, ${values.join(', ')},
        CASE event ${names.map((name, code) => `WHEN '${name}' THEN ${code}`).join(' ')} END::TINYINT AS event
      FROM events WHERE event IN ('${names.join("', '")}')
    ), units AS (
      SELECT ${groups}, ${outcomes}${withHistory ? `, ${history}` : ''}
      FROM exposed LEFT JOIN goals ON user_id = unit_id AND time >= first${withHistory ? ' - INTERVAL 14 DAY' : ''}
      GROUP BY unit_id, ${groups}
    )
    SELECT count(*)::DOUBLE AS units, [${each(withHistory ? adjusted : (at) => `avg(y${at})`)}] AS means,
      [${each((at) => `var_samp(y${at})`)}] AS variances${withHistory ? `, [${each((at) => `var_samp(x${at})`)}] AS spreads` : ''}
    FROM units GROUP BY ${groups} ORDER BY ${by ? 'level, ' : ''}variant = 'bold'`;
}

const [ORDER, AMOUNT] = ['Order Completed', 'properties.amount'];

const eventsNamed = (name: string, columns = ''): string =>
  `(SELECT user_id, time${columns} FROM events WHERE event = '${name}')`;

const orders = eventsNamed(ORDER, `, ${number(AMOUNT)} AS amount`);

const perUnit = (columns: string, events: string, on = 'time >= first', where = 'true'): string => `
  SELECT variant, ${columns} FROM exposed LEFT JOIN ${events} ON user_id = unit_id AND ${on}
  WHERE ${where} GROUP BY unit_id, variant`;

const MEAN = '[avg(y)] AS means, var_samp(y)';
const RATIO = '[sum(y) / sum(d)] AS means, var_samp(y), var_samp(d), covar_samp(y, d)';

function peer(units: string, figures = MEAN, from = 'units'): Peer {
  return (experiment) => `
    WITH ${exposed(experiment)}, units AS (${units})
    SELECT count(*)::DOUBLE AS units, ${figures} FROM ${from} GROUP BY variant ORDER BY variant = 'bold'`;
}

function within(from: number, until: number): Peer {
  const day = (count: number): string => `first + INTERVAL ${count} DAY`;
  const on = `time >= ${day(from)} AND time < ${day(until)}`;
  const isClosed = `${day(until)} <= now() AT TIME ZONE 'UTC'`;
  return peer(perUnit('(count(time) > 0)::INTEGER AS y', eventsNamed(ORDER), on, isClosed));
}

const step = (earlier: string, name: string): string => `(
  SELECT unit_id, variant, min(time) AS first FROM ${earlier} LEFT JOIN ${eventsNamed(name)}
  ON user_id = unit_id AND time >= first GROUP BY unit_id, variant)`;

const steps = ['Product Viewed', 'Product Added', ORDER];

const firstOrders = `(
  SELECT unit_id AS user_id, min(time) AS time, arg_min(${number(AMOUNT)}, time) AS amount
  FROM exposed JOIN events ON user_id = unit_id AND time >= first - INTERVAL 14 DAY
  WHERE event = '${ORDER}' GROUP BY unit_id, properties ->> '$.cart')`;

const ordersAndViews = `(
  SELECT user_id, time, CASE WHEN event = '${ORDER}' THEN ${number(AMOUNT)} END AS amount, event = 'Product Viewed' AS viewed
  FROM events WHERE event IN ('${ORDER}', 'Product Viewed'))`;

export const kinds: { title: string; metric: BenchMetric; peer: Peer }[] = [
  {
    title: 'conversion within 7 days',
    metric: { key: 'week', kind: 'conversion', event: ORDER, window: '7d' },
    peer: within(0, 7),
  },
  {
    title: 'count',
    metric: { key: 'seen', kind: 'count', event: 'Product Viewed' },
    peer: peer(perUnit('count(time) AS y', eventsNamed('Product Viewed'))),
  },
  {
    title: 'capped sum',
    metric: { key: 'capped', kind: 'sum', event: ORDER, value: AMOUNT, cap: 99 },
    peer: peer(
      perUnit('coalesce(sum(amount), 0) AS total', orders),
      MEAN,
      '(SELECT variant, least(total, (SELECT quantile_cont(total, 0.99) FROM units WHERE total <> 0)) AS y FROM units)',
    ),
  },
  {
    title: 'sum, once for each id',
    metric: { key: 'once', kind: 'sum', event: ORDER, value: AMOUNT, oncePer: 'properties.cart' },
    peer: peer(perUnit('coalesce(sum(amount), 0) AS y', firstOrders)),
  },
  {
    title: 'mean',
    metric: { key: 'basket', kind: 'mean', event: ORDER, value: AMOUNT },
    peer: peer(perUnit('coalesce(sum(amount), 0) AS y, count(amount) AS d', orders), RATIO),
  },
  {
    title: 'ratio',
    metric: {
      key: 'per-view',
      kind: 'ratio',
      numerator: { event: ORDER, value: AMOUNT },
      denominator: { event: 'Product Viewed' },
    },
    peer: peer(
      perUnit('coalesce(sum(amount), 0) AS y, coalesce(count_if(viewed), 0) AS d', ordersAndViews),
      RATIO,
    ),
  },
  {
    title: 'retention',
    metric: { key: 'back', kind: 'retention', event: ORDER, after: '3d', window: '7d' },
    peer: within(3, 10),
  },
  {
    title: 'quantile of events',
    metric: { key: 'large', kind: 'quantile', event: ORDER, value: AMOUNT, percentile: 90 },
    // The interval is read from a grid of quantiles, and its width from each unit's events below the quantile.
    peer: (experiment) => `
      WITH ${exposed(experiment)}, counted AS (
        SELECT unit_id, variant, amount FROM exposed LEFT JOIN ${orders} ON user_id = unit_id AND time >= first
      ), grid AS (
        SELECT variant, quantile_cont(amount, [0.9, 0.89, 0.895, 0.899, 0.901, 0.905, 0.91]) AS q FROM counted GROUP BY 1
      ), units AS (
        SELECT variant, count(CASE WHEN amount <= q[1] THEN 1 END) AS y, count(amount) AS d, min(q[1]) AS quantile
        FROM counted JOIN grid USING (variant) GROUP BY unit_id, variant
      )
      SELECT count(*)::DOUBLE AS units, [min(quantile)] AS means, var_samp(y), var_samp(d), covar_samp(y, d)
      FROM units GROUP BY variant ORDER BY variant = 'bold'`,
  },
  {
    title: 'funnel of three steps',
    metric: { key: 'flow', kind: 'funnel', steps: steps.map((event) => ({ event })) },
    peer: peer(`SELECT variant, (first IS NOT NULL)::INTEGER AS y FROM ${steps.reduce(step, 'exposed')}`),
  },
];
