import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Analytics } from '@segment/analytics-node';
import { startServer, type TestServer } from '../support/server.js';
import { Trial } from '../support/trial.js';

const folder = process.env.LIFTGATE_REFERENCE_DATA;
if (!folder)
  console.warn('Skipping the Cookie Cats replay: set LIFTGATE_REFERENCE_DATA to the reference data.');

(folder ? describe : describe.skip)('Cookie Cats', () => {
  let server: TestServer;
  beforeAll(async () => void (server = await startServer()));
  afterAll(() => server.remove());

  const read = (name: string) => readFileSync(join(folder ?? '', name), 'utf8');

  test("replayed through Segment's client, it gives the reference units and means", async () => {
    const trial = await Trial.create(server, { variants: [{ key: 'gate_30' }, { key: 'gate_40' }] }, [
      { key: 'retention_1', kind: 'conversion', event: 'Back After A Day' },
      { key: 'retention_7', kind: 'conversion', event: 'Back After A Week' },
      { key: 'sum_gamerounds', kind: 'sum', event: 'Played', value: 'properties.rounds' },
    ]);
    const players = read('cookie_cats.csv').trim().split('\r\n').slice(1);
    const analytics = new Analytics({ writeKey: trial.project.serverKey, host: server.url, flushAt: 1000 });
    for (const [index, player] of players.entries()) {
      const [userId = '', version, rounds, day, week] = player.split(',');
      const track = (event: string, properties = {}) => analytics.track({ userId, event, properties });
      track('Experiment Viewed', { experiment_id: 'trial', variation_id: version });
      if (rounds !== '0') track('Played', { rounds: Number(rounds) });
      if (day === 'TRUE') track('Back After A Day');
      if (week === 'TRUE') track('Back After A Week');
      if (index % 200 === 0) await analytics.flush();
    }
    await analytics.closeAndFlush();

    const result = JSON.parse((await trial.project.cli('results', 'trial', '--json')).stdout);
    const { questions } = JSON.parse(read('answers.json')).cookie_cats;
    expect(result.metrics).toHaveLength(3);
    for (const { key, comparisons } of result.metrics) {
      const { n_control, n_treatment, control, treatment } = questions[key].expected;
      expect(result.variants).toMatchObject([{ units: n_control }, { units: n_treatment }]);
      expect(comparisons).toMatchObject([
        { controlMean: expect.closeTo(control, 9), mean: expect.closeTo(treatment, 9) },
      ]);
    }
  });
});
