import { strictEqual } from 'node:assert';
import { setImmediate } from 'node:timers/promises';
import { createClient } from '@liftgate/sdk';
import { seededRandom } from '../../src/core/random.js';
import { configFor } from '../assignment/contenders.js';
import type { Contender } from '../harness.js';
import { uuids } from '../uuids.js';

export interface Job {
  url: string;
  seed: number;
  units: number;
  isDown: boolean;
}

const ROUND = 10_000;
const READINGS = 5;

const { url, seed, units, isDown } = JSON.parse(process.argv[2] ?? '') as Job;
const client = await createClient({ url, key: 'key', config: configFor(['button']), onError() {} });
const random = seededRandom(seed);
const readings: Contender[] = [];
let decided = 0;

for (let reading = 1; reading <= READINGS; reading++) {
  for (; decided < (units * reading) / READINGS; decided += ROUND) {
    for (const userId of uuids(ROUND, random)) client.decide('button', { userId }, '');
    await (isDown ? setImmediate() : client.flush());
  }
  gc!();
  const { heapUsed, external } = process.memoryUsage();
  const name = `after ${decided.toLocaleString('en')}`;
  readings.push({
    name,
    figure: (heapUsed + external) / 2 ** 20,
    peakBytes: process.resourceUsage().maxRSS * 1024,
  });
}
const { queued, dropped } = client.status();
strictEqual(
  queued + dropped,
  isDown ? decided : 0,
  'Every exposure must be sent, queued or counted as dropped.',
);
console.log(JSON.stringify(readings));
