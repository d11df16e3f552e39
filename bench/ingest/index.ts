import { deepStrictEqual } from 'node:assert';
import { type Contender, peakBytesOf, progress, type Workload } from '../harness.js';
import { startLiftgate } from './liftgate.js';
import { post } from './load.js';
import { startPeer } from './postgres.js';
import type { Subject } from './subject.js';
import { BATCH_SIZE, batchBody, requestBodies, totalsSql } from './traffic.js';

const STORED = 20_000_000;
/** The first quarter warms the server up and is not timed. */
const REQUESTS = 40_000;
/** Past this, PostgreSQL's table and index would take some 60 GB at ten times the size. */
const LARGEST_PEER_SCALE = 2;

export const run: Workload = async ({ seed, scale }) => {
  const stored = Math.round(STORED * scale);
  const bodies = requestBodies(seed, stored, Math.round(REQUESTS * Math.min(scale, 1)));
  const [warmUp, timed] = [bodies.slice(0, bodies.length / 4), bodies.slice(bodies.length / 4)];

  const measure = async (
    name: string,
    start: (seed: number, stored: number) => Promise<Subject>,
  ): Promise<[Contender, unknown]> => {
    progress(`${name}: storing ${stored.toLocaleString('en')} events`);
    const subject = await start(seed, stored);
    try {
      const waiting = performance.now();
      const [oldest] = await post(subject, [batchBody(seed, 0)]);
      deepStrictEqual(oldest?.duplicates, BATCH_SIZE, `${name} must remember the oldest stored events`);
      progress(`${name}: first answer ${Math.round(performance.now() - waiting)} ms after the port opened`);

      await post(subject, warmUp);
      const began = performance.now();
      const receipts = await post(subject, timed);
      const seconds = (performance.now() - began) / 1000;

      const total = (field: 'accepted' | 'duplicates'): number =>
        receipts.reduce((sum, receipt) => sum + receipt[field], 0);
      const contender = { name, figure: total('accepted') / seconds, peakBytes: peakBytesOf(subject.pid) };
      return [contender, [total('accepted'), total('duplicates'), await subject.finish(totalsSql(stored))]];
    } finally {
      await subject.remove();
    }
  };

  const [liftgate, answers] = await measure('Liftgate', startLiftgate);
  const peers: Contender[] = [];
  if (scale <= LARGEST_PEER_SCALE) {
    const [peer, peerAnswers] = await measure('The same routes on PostgreSQL', startPeer);
    deepStrictEqual(answers, peerAnswers);
    // Its server's memory would leave out PostgreSQL's own.
    peers.push({ ...peer, peakBytes: undefined });
  }
  const title = `Ingest over HTTP, batches of ${BATCH_SIZE}, ${stored.toLocaleString('en')} events already stored`;
  return [{ title, unit: 'events a second', better: 'higher', liftgate, peers, target: 2 }];
};
