// Sends the players in a file through Segment's client. It is a script, since the client is far slower in Jest's sandbox.
import { readFileSync } from 'node:fs';
import { Analytics } from '@segment/analytics-node';

const [file, host, writeKey] = process.argv.slice(2);
const players = readFileSync(file, 'utf8').trim().split('\r\n').slice(1);
const analytics = new Analytics({ writeKey, host, flushAt: 1000 });
for (const [index, player] of players.entries()) {
  const [userId, version, rounds, day, week] = player.split(',');
  const track = (event, properties = {}) => analytics.track({ userId, event, properties });
  track('Experiment Viewed', { experiment_id: 'trial', variation_id: version });
  if (rounds !== '0') track('Played', { rounds: Number(rounds) });
  if (day === 'TRUE') track('Back After A Day');
  if (week === 'TRUE') track('Back After A Week');
  if (index % 200 === 0) await analytics.flush();
}
await analytics.closeAndFlush();
