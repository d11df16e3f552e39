import { join } from 'node:path';
import { idKeySql } from '../../src/core/query/duckdb.js';
import type { Warehouse } from '../../src/infra/warehouse/warehouse.js';
import { bulkLoad } from '../bulk-load.js';

export const EVENTS = 100_000_000;
export const DAYS = 90;
export const DAY_MS = 86_400_000;
const EVENTS_PER_USER = 100;
const PRODUCTS = 5000;

export const COUNTRIES = 'US DE GB FR BR IN JP CA ES IT MX NL AU PL SE KR TR ID AR ZA'.split(' ');
export const PLATFORMS = ['web', 'ios', 'android'];
export const CHANNELS = ['direct', 'search', 'social', 'email', 'ads', 'referral'];
export const PLANS = ['free', 'basic', 'team', 'pro', 'enterprise'];

/** Each name with its share of the events. */
export const NAMES = {
  'Page Viewed': 0.3,
  'Product Viewed': 0.22,
  'Products Searched': 0.12,
  'Product Added': 0.09,
  'Video Watched': 0.07,
  'Cart Viewed': 0.06,
  'Checkout Started': 0.04,
  'Order Completed': 0.03,
  'Product Shared': 0.03,
  'Signed In': 0.02,
  'Product Reviewed': 0.015,
  'Order Refunded': 0.005,
};

export const WITH_PRODUCT = Object.keys(NAMES).filter((name) => /^(Product|Order) /.test(name));
export const WITH_AMOUNT = ['Product Added', 'Checkout Started', 'Order Completed', 'Order Refunded'];

export interface Shop {
  events: number;
  seed: number;
  /** When the last event happened. */
  end: number;
}

const list = (texts: readonly string[]): string => `['${texts.join("', '")}']`;
const draw = (seed: number, row: string, stream: number): string =>
  `(hash(${row} * 64 + ${stream} + ${seed} * 1e12::BIGINT) / 2 ** 64)`;
/** The first are the most common. */
const skewed = (count: number, chance: string): string =>
  `least(floor(${chance} ** 2 * ${count}), ${count - 1})::BIGINT`;
const among = (texts: readonly string[], chance: string): string =>
  `${list(texts)}[1 + ${skewed(texts.length, chance)}]`;

export const usersOf = ({ events }: Shop): number => Math.ceil(events / EVENTS_PER_USER);

/**
 * Writes the events that ingest would, in order of time, and the peer's own typed tables of users and products. Half
 * the events come from a quarter of the users, and the busiest has a thousand times the mean.
 */
export async function fill(warehouse: Warehouse, environmentId: number, shop: Shop): Promise<void> {
  const { events, seed, end } = shop;
  const run = (sql: string): Promise<void> => warehouse.write((session) => session.run(sql));
  await run(`
    CREATE TABLE bench_users AS SELECT unit, id, ${idKeySql('id')} AS key,
      ${among(COUNTRIES, draw(seed, 'unit', 1))} AS home, ${among(PLATFORMS, draw(seed, 'unit', 2))} AS usual,
      ${among(PLANS, draw(seed, 'unit', 3))} AS plan, 18 + floor(${draw(seed, 'unit', 4)} * 60)::INTEGER AS age
    FROM (SELECT unit, md5('${seed}/' || unit)::UUID::VARCHAR AS id FROM range(${usersOf(shop)}) AS _(unit));
    CREATE TABLE bench_products AS SELECT 'p' || n AS id, 'category ' || ${skewed(25, draw(seed, 'n', 5))} AS category,
      'brand ' || ${skewed(150, draw(seed, 'n', 6))} AS brand, round(${draw(seed, 'n', 7)} * 300, 2) AS price
    FROM range(${PRODUCTS}) AS _(n)`);

  let below = 0;
  const names = Object.entries(NAMES).map(
    ([name, share]) => `WHEN pick < ${(below += share)} THEN '${name}'`,
  );
  await bulkLoad(
    warehouse,
    events,
    (numbers) => `
      INSERT INTO events BY NAME
      SELECT 100 + i AS position, ${environmentId} AS environment_id, 'server' AS key_kind, 'track' AS type, name AS event,
        epoch_ms(${end - DAYS * DAY_MS} + (i * ${(DAYS * DAY_MS) / events}::DOUBLE)::BIGINT) AS time, time AS received_at,
        id AS user_id, key AS user_key,
        concat(
          '{"country":"', home,
          '","platform":"', if(${draw(seed, 'i', 8)} < 0.9, usual, ${among(PLATFORMS, draw(seed, 'i', 9))}),
          '","channel":"', ${among(CHANNELS, draw(seed, 'i', 10))}, '"',
          if(name IN ${list(WITH_PRODUCT)}, concat(',"product":"p', ${skewed(PRODUCTS, draw(seed, 'i', 11))}, '"'), ''),
          if(name IN ${list(WITH_AMOUNT)}, concat(',"amount":', 1 + (${draw(seed, 'i', 12)} ** 2 * 30000)::INTEGER / 100), ''),
          '}') AS properties
      FROM (
        SELECT i, ${skewed(usersOf(shop), draw(seed, 'i', 13))} AS unit, ${draw(seed, 'i', 14)} AS pick,
          CASE ${names.join(' ')} ELSE 'Page Viewed' END AS name
        FROM (SELECT n AS i FROM ${numbers})
      ) JOIN bench_users USING (unit)`,
  );
}

/** The users and the products as files to import. */
export async function writeTables(
  warehouse: Warehouse,
  folder: string,
): Promise<{ users: string; products: string }> {
  const [users, products] = [join(folder, 'users.csv'), join(folder, 'products.csv')];
  await warehouse.read(`COPY (SELECT id AS userId, plan, age FROM bench_users) TO '${users}'`);
  await warehouse.read(`COPY bench_products TO '${products}'`);
  return { users, products };
}
