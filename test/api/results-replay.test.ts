import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { sharedServer, type TestServer } from '../support/server.js';
import { Trial } from '../support/trial.js';

const folder = process.env.LIFTGATE_REFERENCE_DATA;
if (!folder)
  console.warn('Skipping the Cookie Cats replay: set LIFTGATE_REFERENCE_DATA to the reference data.');

(folder ? describe : describe.skip)('Cookie Cats', () => {
  let server: TestServer;
  beforeAll(async () => void (server = await sharedServer()));
  afterAll(() => server.remove());

  const read = (name: string) => readFileSync(join(folder ?? '', name), 'utf8');

  test("replayed through Segment's client, it gives the reference units and means", async () => {
    const trial = await Trial.create(server, { variants: [{ key: 'gate_30' }, { key: 'gate_40' }] }, [
      { key: 'retention_1', kind: 'conversion', event: 'Back After A Day' },
      { key: 'retention_7', kind: 'conversion', event: 'Back After A Week' },
      { key: 'sum_gamerounds', kind: 'sum', event: 'Played', value: 'properties.rounds' },
    ]);
    const script = join(__dirname, '../support/replay-cookie-cats.js');
    const file = join(folder ?? '', 'cookie_cats.csv');
    await promisify(execFile)(process.execPath, [script, file, server.url, trial.project.serverKey]);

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
