import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sharedServer, type TestProject, type TestServer } from '../support/server.js';

let server: TestServer;
let project: TestProject;

const start = Date.now() - 3_600_000;
const at = (minute: number) => new Date(start + minute * 60_000).toISOString();
const track = (minute: number, event: string, ids: object, properties = {}) => ({
  type: 'track',
  event,
  timestamp: at(minute),
  properties,
  ...ids,
});
const exposure = (minute: number, ids: object, variant: string) =>
  track(minute, 'Experiment Viewed', ids, { experiment_id: 'button', variation_id: variant });
const [ann, bob, cy, dee] = ['ann', 'bob', 'cy', 'dee'].map((userId) => ({ userId })) as [
  object,
  object,
  object,
  object,
];

async function rowsOf(stages: string) {
  return (await server.ok('POST', `${project.environment}/queries`, { pipeline: `from events | ${stages}` }))
    .rows;
}

beforeAll(async () => {
  server = await sharedServer();
  project = await server.project();
  const file = join(server.folder, 'behaviour.yaml');
  writeFileSync(
    file,
    `metrics: [{ key: checkout, kind: funnel, steps: [{ event: Added }, { event: Bought }] }]
experiments:
  - { key: button, status: running, traffic: 100, goals: [checkout], variants: [{ key: a, weight: 50, value: 1 }, { key: b, weight: 50, value: 2 }] }`,
  );
  expect((await project.cli('apply', file)).stderr).toBe('');
  const batch = [
    track(0, 'Added', ann),
    exposure(1, ann, 'a'),
    track(2, 'Added', ann),
    track(3, 'Bought', { anonymousId: 'tablet' }),
    { type: 'alias', previousId: 'tablet', userId: 'ann', timestamp: at(4) },
    { type: 'identify', anonymousId: 'tablet', userId: 'bob', timestamp: at(5) },
    exposure(1, bob, 'a'),
    track(2, 'Bought', bob),
    track(3, 'Added', bob),
    track(0, 'Added', cy),
    exposure(1, cy, 'b'),
    track(2, 'Bought', cy),
    exposure(1, dee, 'b'),
    track(2, 'Added', dee),
    track(2, 'Added', { userId: 'unexposed' }),
  ];
  expect((await server.request('POST', '/v1/batch', project.serverKey, { batch })).status).toBe(200);
}, 60_000);

afterAll(() => server.remove());

test('a funnel split by variant ends with the units that the funnel metric counts', async () => {
  expect(
    await rowsOf('funnel("Added", "Bought") by variant["button"] | select variant, step, units'),
  ).toEqual([
    ['a', 1, 2],
    ['a', 2, 1],
    ['b', 1, 1],
    ['b', 2, 0],
  ]);
  const { metrics } = JSON.parse((await project.cli('results', 'button', '--json')).stdout);
  expect(metrics[0].comparisons[0]).toMatchObject({ controlMean: 1 / 2, mean: 0 });
}, 60_000);

test("a timeline has a user's events and exposures once each, and those of the device that they used first", async () => {
  const shown = 'select time, type, event, variant';
  expect(await rowsOf(`timeline("ann") | ${shown}`)).toEqual([
    [at(4), 'alias', null, null],
    [at(3), 'track', 'Bought', null],
    [at(2), 'track', 'Added', null],
    [at(1), 'exposure', null, 'a'],
    [at(0), 'track', 'Added', null],
  ]);
  expect(await rowsOf('timeline("bob") | where event == "Bought" | select time')).toEqual([[at(2)]]);
  expect(await rowsOf(`timeline("tablet") | ${shown}`)).toEqual([[at(3), 'track', 'Bought', null]]);
  expect(await rowsOf('timeline("nobody")')).toEqual([]);
});
