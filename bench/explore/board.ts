import { hash, randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { seededRandom } from '../../src/core/random.js';
import type { TestProject, TestServer } from '../../test/support/server.js';
import { CHANNELS, COUNTRIES, NAMES, PLATFORMS, type Shop, usersOf } from './data.js';

export const EVENTS_PER_SECOND = 5000;
const BATCH_SIZE = 100;
const LOADS = 30;
const MARKER = 'Marker Sent';

const month = 'from events | during last 30 days';
const orders = `${month} | where event == "Order Completed"`;
const tiles = Object.entries({
  events: `${month} | by event measure count()`,
  revenue: `${orders} | by day(time) measure sum(properties.amount)`,
  average: `${orders} | measure mean(properties.amount)`,
  countries: `${orders} | by properties.country measure sum(properties.amount)`,
  categories: `${orders} | by product.category measure count()`,
  platforms: `${month} | where event == "Product Viewed" | by day(time), properties.platform measure count()`,
  buyers: `${orders} | by day(time) measure distinct(userId)`,
  checkout:
    'from events | during last 7 days | funnel("Checkout Started", "Order Completed", within = days(1))',
}).map(([key, pipeline]) => ({ key, title: key, pipeline, chart: { kind: 'table' } }));

export class Board {
  constructor(
    private readonly server: TestServer,
    private readonly project: TestProject,
  ) {}

  async create(): Promise<void> {
    await this.server.ok('POST', `${this.project.environment}/boards`, { key: 'shop', name: 'Shop', tiles });
  }

  /** Asks for all the tiles at once, as the page does, and gives each one's time. */
  load(): Promise<number[]> {
    const start = performance.now();
    return Promise.all(tiles.map(({ key }) => this.tile(key).then(() => performance.now() - start)));
  }

  /** Loads it again and again while events arrive, so that no answer can come from the cache. */
  async underIngest(shop: Shop): Promise<{ tileTimes: number[]; delays: number[] }> {
    const stop = new AbortController();
    const ingest = this.ingest(shop, stop.signal);
    const [tileTimes, delays]: [number[], number[]] = [[], []];
    for (let sent = 1; sent <= LOADS; sent++) {
      await sleep(500);
      tileTimes.push(...(await this.load()));
      const start = performance.now();
      await this.send([{ userId: 'marker', event: MARKER }]);
      while (!(await this.tile('events')).rows.some(([event, count]) => event === MARKER && count === sent))
        await sleep(20);
      delays.push(performance.now() - start);
    }
    stop.abort();
    await ingest;
    return { tileTimes, delays };
  }

  private tile(key: string): Promise<{ rows: unknown[][] }> {
    return this.server.ok('POST', `${this.project.environment}/boards/shop/tiles/${key}/query`, {});
  }

  private async send(events: object[]): Promise<void> {
    const batch = events.map((event) => ({ type: 'track', messageId: randomUUID(), ...event }));
    const { status } = await this.server.request('POST', '/v1/batch', this.project.serverKey, { batch });
    if (status !== 200) throw new Error(`Ingest answered ${status}.`);
  }

  private async ingest(shop: Shop, stop: AbortSignal): Promise<void> {
    const random = seededRandom(shop.seed);
    const pick = (items: readonly string[]): string => items[Math.floor(random() * items.length)]!;
    const event = (): object => ({
      userId: hash('md5', `${shop.seed}/${Math.floor(random() * usersOf(shop))}`).replace(
        /(.{8})(.{4})(.{4})(.{4})/,
        '$1-$2-$3-$4-',
      ),
      event: pick(Object.keys(NAMES)),
      properties: {
        country: pick(COUNTRIES),
        platform: pick(PLATFORMS),
        channel: pick(CHANNELS),
        product: 'p1',
        amount: 20,
      },
    });
    const requests: Promise<void>[] = [];
    for (let due = performance.now(); !stop.aborted; due += (1000 * BATCH_SIZE) / EVENTS_PER_SECOND) {
      await sleep(Math.max(0, due - performance.now()));
      requests.push(this.send(Array.from({ length: BATCH_SIZE }, event)));
    }
    await Promise.all(requests);
  }
}
