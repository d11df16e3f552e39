import { seededRandom } from '../../src/core/random.js';
import {
  CHANNELS,
  COUNTRIES,
  DAY_MS,
  DAYS,
  NAMES,
  PLANS,
  PLATFORMS,
  type Shop,
  WITH_AMOUNT,
  WITH_PRODUCT,
} from './data.js';

export const kinds = ['trend', 'distinct', 'funnel', 'join', 'filter'] as const;

/** One question twice: as a pipeline, and as the SQL that an analyst would write for the raw tables. */
export interface Question {
  kind: (typeof kinds)[number];
  pipeline: string;
  sql: string;
}

type Both = readonly [pipeline: string, sql: string];

const VALUES = { country: COUNTRIES, platform: PLATFORMS, channel: CHANNELS };
const PROPERTIES = ['country', 'platform', 'channel'] as const;
const JOURNEY = [
  'Page Viewed',
  'Products Searched',
  'Product Viewed',
  'Product Added',
  'Cart Viewed',
  'Checkout Started',
  'Order Completed',
];

const property = (name: string): Both => [`properties.${name}`, `(properties->>'${name}')`];
const amount: Both = ['properties.amount', "(properties->>'amount')::DOUBLE"];
const count: Both = ['count()', 'count(*)'];
const users: Both = ['distinct(userId)', 'count(DISTINCT user_key)'];
const revenue: Both = [`sum(${amount[0]})`, `sum(${amount[1]})`];
const average: Both = [`mean(${amount[0]})`, `avg(${amount[1]})`];
const bucket = (grain: string): Both => [`${grain}(time)`, `date_trunc('${grain}', time)::TIMESTAMP`];
const equal = ([field, sql]: Both, text: string): Both => [`${field} == "${text}"`, `${sql} = '${text}'`];
const named = (event: string): Both => equal(['event', 'event'], event);
const side = (parts: readonly Both[], at: 0 | 1, separator = ', '): string =>
  parts.map((part) => part[at]).join(separator);

const JOINS = {
  product: "LEFT JOIN bench_products AS product ON product.id = (properties->>'product')",
  profile: 'LEFT JOIN bench_users AS profile ON profile.key = user_key',
};

class Asker {
  private readonly random: () => number;

  constructor(
    private readonly shop: Shop,
    seed: number,
  ) {
    this.random = seededRandom(seed);
  }

  trend(): Both {
    const event = this.pick(Object.keys(NAMES));
    const where = this.random() < 0.85 ? [named(event)] : [];
    const split =
      where.length > 0 ? this.maybe(0.6, property(this.pick(PROPERTIES))) : [['event', 'event'] as const];
    return this.grouped(where, [bucket(this.pick(['day', 'day', 'week'])), ...split], this.measures(event));
  }

  distinct(): Both {
    const where = [
      ...this.maybe(0.85, named(this.pick(Object.keys(NAMES)))),
      ...this.maybe(0.25, this.condition()),
    ];
    const by = [
      ...this.maybe(0.6, bucket(this.pick(['day', 'week', 'month']))),
      ...this.maybe(0.4, property(this.pick(PROPERTIES))),
    ];
    return this.grouped(where, by, [users]);
  }

  filter(): Both {
    const event = this.pick(Object.keys(NAMES));
    const least = Math.floor(this.random() * 200);
    const large: Both = [`${amount[0]} > ${least}`, `${amount[1]} > ${least}`];
    const where = [
      named(event),
      this.condition(),
      this.condition(),
      ...(WITH_AMOUNT.includes(event) ? [large] : []),
    ];
    return this.grouped(
      where,
      this.maybe(0.7, this.pick([bucket('day'), property(this.pick(PROPERTIES))])),
      this.measures(event),
    );
  }

  join(): Both {
    const isProduct = this.random() < 0.5;
    const event = this.pick(isProduct ? WITH_PRODUCT : Object.keys(NAMES));
    const field = isProduct ? `product.${this.pick(['category', 'brand'])}` : 'profile.plan';
    const joined: Both = [field, field];
    const isFiltered = !isProduct && this.random() < 0.4;
    const where = [named(event), ...(isFiltered ? [equal(joined, this.pick(PLANS))] : [])];
    const by = isFiltered ? [bucket('day')] : [...this.maybe(0.3, bucket('week')), joined];
    const measures = !isProduct && this.random() < 0.25 ? [users] : this.measures(event);
    return this.grouped(where, by, measures, JOINS[isProduct ? 'product' : 'profile']);
  }

  funnel(): Both {
    const length = this.pick([2, 3, 3, 4]);
    const steps = [...JOURNEY];
    while (steps.length > length) steps.splice(Math.floor(this.random() * steps.length), 1);
    const days = this.pick([1, 7, 14]);
    const [during, inPeriod] = this.period();
    const [where, [split]] = [
      this.maybe(0.25, this.condition()),
      this.maybe(0.35, property(this.pick(PROPERTIES))),
    ];
    const rowsOf = (step: string): string => side([['', inPeriod], named(step), ...where], 1, ' AND ');
    const reached = steps.map((step, at) =>
      at === 0
        ? `s0 AS MATERIALIZED (SELECT user_key AS unit, min(time) AS entry, entry AS reached, ${split ? `arg_min(${split[1]}, time)` : "''"} AS split
            FROM events WHERE ${rowsOf(step)} GROUP BY 1)`
        : `s${at} AS MATERIALIZED (SELECT unit, entry, split, min(time) AS reached FROM events JOIN s${at - 1} ON unit = user_key
            WHERE ${rowsOf(step)} AND time >= s${at - 1}.reached AND time < entry + INTERVAL ${days} DAY GROUP BY 1, 2, 3)`,
    );
    const counts = steps.map(
      (_, at) => `SELECT ${split ? 'split, ' : ''}${at + 1}, count(*) FROM s${at} GROUP BY split`,
    );
    const stages = [
      `from events | ${during}`,
      ...where.map(([condition]) => `where ${condition}`),
      `funnel(${steps.map((step) => `"${step}"`).join(', ')}, within = days(${days}))${split ? ` by split = ${split[0]}` : ''}`,
      `where units > 0 | select ${split ? 'split, ' : ''}step, units`,
    ];
    return [stages.join(' | '), `WITH ${reached.join(', ')} ${counts.join(' UNION ALL ')}`];
  }

  private grouped(where: readonly Both[], by: readonly Both[], measures: readonly Both[], join = ''): Both {
    const [during, inPeriod] = this.period();
    const stages = [
      `from events | ${during}`,
      ...(where.length > 0 ? [`where ${side(where, 0, ' and ')}`] : []),
      `${by.length > 0 ? `by ${side(by, 0)} ` : ''}measure ${side(measures, 0)}`,
    ];
    const conditions = side([['', inPeriod], ...where], 1, ' AND ');
    return [
      stages.join(' | '),
      `SELECT ${side([...by, ...measures], 1)} FROM events ${join} WHERE ${conditions} GROUP BY ALL`,
    ];
  }

  /** Whole days. Most end with the newest, and the rest anywhere. */
  private period(): Both {
    const days = this.pick([7, 14, 30, 30, 60, 90]);
    const back = this.random() < 0.7 ? 0 : Math.floor(this.random() * (DAYS - days));
    const dateAt = (daysBack: number): string =>
      new Date(this.shop.end - daysBack * DAY_MS).toISOString().slice(0, 10);
    const first = dateAt(back + days - 1);
    return [
      `during "${first}" to "${dateAt(back)}"`,
      `time >= TIMESTAMP '${first}' AND time < TIMESTAMP '${dateAt(back - 1)}'`,
    ];
  }

  private condition(): Both {
    const name = this.pick(PROPERTIES);
    const [field, sql] = property(name);
    const [one, other] = [this.pick(VALUES[name]), this.pick(VALUES[name])];
    return this.pick([
      equal([field, sql], one),
      [`${field} != "${one}"`, `${sql} <> '${one}'`],
      [`${field} in ["${one}", "${other}"]`, `${sql} IN ('${one}', '${other}')`],
    ]);
  }

  private measures(event: string): Both[] {
    return WITH_AMOUNT.includes(event) ? this.pick([[count], [revenue], [count, revenue, average]]) : [count];
  }

  private pick<Item>(items: readonly Item[]): Item {
    return items[Math.floor(this.random() * items.length)]!;
  }

  private maybe(chance: number, part: Both): Both[] {
    return this.random() < chance ? [part] : [];
  }
}

/** Of each kind in turn. */
export function questionsOf(shop: Shop, seed: number, length: number): Question[] {
  const asker = new Asker(shop, seed);
  return Array.from({ length }, (_, at) => {
    const kind = kinds[at % kinds.length]!;
    const [pipeline, sql] = asker[kind]();
    return { kind, pipeline, sql };
  });
}
