// Computes a run's per-unit values from plain lists, one unit at a time, as docs/metrics.md describes them.

const HOUR = 3_600_000;
const HISTORY = 14 * 24 * HOUR;

const hours = (duration) => (duration ? parseInt(duration) * HOUR : 0);
const byTime = (a, b) => a.time - b.time;
const total = (numbers) => numbers.reduce((sum, number) => sum + number, 0);

export function percentile(values, level) {
  const sorted = values.toSorted((a, b) => a - b);
  const place = Math.min(1, Math.max(0, level)) * (sorted.length - 1);
  const [below, above] = [sorted[Math.floor(place)], sorted[Math.ceil(place)]];
  return below + (place % 1) * (above - below);
}

/** Of two ids at the same instant, the one that `isLess` comes first. */
function enrol(exposures, events, unit, isLess) {
  const order = (id) => (a, b) => a.time - b.time || (isLess(id(a), id(b)) ? -1 : 1);
  const units = new Map();
  for (const { id, variant, time, bot } of exposures.toSorted(byTime)) {
    const known = units.get(id) ?? { id, time, variants: new Set(), bot: false, events: [] };
    known.variants.add(variant);
    known.bot ||= bot;
    units.set(id, known);
  }
  const userOf = new Map();
  const signIns = events.filter(({ userId, anonymousId }) => userId && anonymousId);
  for (const { userId, anonymousId } of signIns.toSorted(order(({ userId }) => userId)))
    if (!userOf.has(anonymousId)) userOf.set(anonymousId, userId);
  const firstDevice = (userId) =>
    [...units.values()].filter(({ id }) => userOf.get(id) === userId).sort(order(({ id }) => id))[0];
  for (const event of events) {
    const { userId, anonymousId } = event;
    const asDevice = () => (userId ? firstDevice(userId) : units.get(anonymousId));
    (unit === 'userId' ? units.get(userId ?? userOf.get(anonymousId)) : asDevice())?.events.push(event);
  }
  return [...units.values()];
}

function matching(unit, { event, filter, oncePer }, { serverOnly }, from, until) {
  const seen = new Set();
  const isFirst = ({ order }) => !oncePer || !order || (!seen.has(order) && seen.add(order));
  return unit.events
    .filter((each) => each.name === event && (!serverOnly || each.kind === 'server'))
    .filter((each) => (!filter || each.plan === 'pro') && each.time >= unit.time - HISTORY)
    .sort((a, b) => a.time - b.time || (a.amount ?? Infinity) - (b.amount ?? Infinity))
    .filter(isFirst)
    .filter(({ time }) => time >= unit.time + from && time < unit.time + until);
}

const amountsIn = (events) => events.flatMap(({ amount }) => (typeof amount === 'number' ? amount : []));

/** A list of numbers: one for most kinds, two for a ratio, and any number for a quantile of events. */
function valueOf(unit, metric, from, until) {
  const events = (term = metric) => matching(unit, term, metric, from, until);
  const amount = (term = metric) => (term.value ? total(amountsIn(events(term))) : events(term).length);
  switch (metric.kind) {
    case 'conversion':
    case 'retention':
      return [Number(events().length > 0)];
    case 'mean':
      return [amount(), amountsIn(events()).length];
    case 'ratio':
      return [amount(metric.numerator), amount(metric.denominator)];
    case 'funnel': {
      if (from < 0) return [Number(events(metric.steps.at(-1)).length > 0)];
      let reached = -Infinity;
      for (const [at, step] of metric.steps.entries()) {
        const gap = metric.steps.slice(0, at).some(({ event }) => event === step.event) ? 1 : 0;
        reached = events(step).find(({ time }) => time >= reached + gap)?.time ?? Infinity;
      }
      return [Number(reached < Infinity)];
    }
    default:
      return metric.per === 'event' ? amountsIn(events()) : [amount()];
  }
}

function moments(rows) {
  const means = rows[0].map((_, at) => total(rows.map((row) => row[at])) / rows.length);
  const sum = (...columns) =>
    total(rows.map((row) => columns.reduce((product, at) => product * (row[at] - means[at]), 1)));
  return { means, comoments: means.map((_, a) => means.map((_, b) => sum(a, b))), m3: sum(0, 0, 0) };
}

function quantileSample(lists, level, per) {
  const values = lists.flat();
  if (values.length === 0) return { n: 0 };
  const [n, value] = [lists.length, percentile(values, level)];
  const share = values.filter((each) => each <= value).length / values.length;
  const size = values.length / n;
  const gaps = lists.map((list) => list.filter((each) => each <= value).length - share * list.length);
  const clustered = n > 1 ? total(gaps.map((gap) => gap ** 2)) / size ** 2 / (n * (n - 1)) : 0;
  const reach = 1.959963984540054 * Math.sqrt(per === 'event' ? clustered : (level * (1 - level)) / n);
  const effectiveN = n / (1 + total(lists.map((list) => (list.length - size) ** 2)) / (n * size ** 2));
  return {
    n,
    effectiveN,
    value,
    lo: percentile(values, level - reach),
    hi: percentile(values, level + reach),
  };
}

function samplesOf(arms, metric, { now, varianceReduction }) {
  const from = hours(metric.after);
  const until = metric.window ? from + hours(metric.window) : Infinity;
  const wait = metric.window ? until : from;
  const ripe = arms.map((units) => units.filter(({ time }) => wait === 0 || time + wait <= now));
  const values = ripe.map((units) => units.map((unit) => valueOf(unit, metric, from, until)));
  if (metric.kind === 'quantile')
    return values.map((lists) => quantileSample(lists, metric.percentile / 100, metric.per));

  const notZero = values.flat(2).filter((value) => value !== 0);
  const cap = metric.cap && notZero.length > 0 ? percentile(notZero, metric.cap / 100) : Infinity;
  return ripe.map((units, arm) => {
    const n = units.length;
    if (n === 0) return { n };
    const rows = units.map((unit, at) =>
      [...values[arm][at], ...(varianceReduction ? valueOf(unit, metric, -HISTORY, 0) : [])].map((value) =>
        Math.min(value, cap),
      ),
    );
    const { means, comoments, m3 } = moments(rows);
    if (means.length > 1) return { n, means, comoments, m3 };
    const isProportion = ['conversion', 'retention', 'funnel'].includes(metric.kind);
    return isProportion ? { n, x: total(rows.flat()) } : { n, mean: means[0], m2: comoments[0][0], m3 };
  });
}

/** Durations are in hours, and a filter is `properties.plan == "pro"`. `samples` has a list of variants a metric. */
export function reckon({ exposures, events, unit, variants, metrics, isLess, ...options }) {
  const all = enrol(exposures, events, unit, isLess);
  const people = all.filter(({ bot }) => !bot);
  const arms = variants.map((key) =>
    people.filter((each) => each.variants.size === 1 && each.variants.has(key)),
  );
  return {
    units: arms.map((units) => units.length),
    bots: all.length - people.length,
    crossovers: people.filter((each) => each.variants.size > 1).length,
    samples: metrics.map((metric) => samplesOf(arms, metric, options)),
  };
}
