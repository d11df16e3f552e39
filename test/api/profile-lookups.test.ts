import { renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ProfileStore } from '../../src/features/profiles/store/profile-store.js';
import { decisionsOf } from '../support/decisions.js';
import { readerOf } from '../support/profiles.js';
import { startServer, type TestProject, type TestServer } from '../support/server.js';

let server: TestServer;
let project: TestProject;
let use: ReturnType<typeof decisionsOf>;

beforeAll(async () => {
  server = await startServer({ variables: { LIFTGATE_PROFILE_DEADLINE_MS: '1500' } });
});
beforeEach(async () => {
  project = await server.project();
  use = decisionsOf(server, project);
  await use.publish('score', 'if has(profile.score) then profile.score else -1');
  await use.publish('banner', 'true');
  await use.identify('u1', { score: 500 });
});
afterAll(() => server.remove());

const scoreOf = (userId: string) => use.decide('score', { userId }, 0);
const unavailable = { value: 0, reason: 'ERROR', code: 'PROFILE_UNAVAILABLE' };

test('lookups made together each get their own profile', async () => {
  const scores = Array.from({ length: 200 }, (_, at) => (at % 3 === 0 ? -1 : at));
  const profiles = scores
    .filter((score) => score >= 0)
    .map((score) => ({ id: `p${score}`, attributes: { score } }));
  await use.post('/v1/profiles', { profiles });
  const answers = await Promise.all(scores.map((_, at) => scoreOf(`p${at}`)));
  expect(answers.map(({ value }) => value)).toEqual(scores);
});

test('a decision sees every write that was acknowledged before it', async () => {
  for (let score = 0; score < 50; score++) {
    await use.identify('u1', { score });
    expect((await scoreOf('u1')).value).toBe(score);
  }
});

test('R9: a lookup past its deadline is an error, not a missing profile, and holds up nothing else', async () => {
  const reader = readerOf(server);
  process.kill(reader, 'SIGSTOP');
  try {
    const late = scoreOf('u1');
    expect(await Promise.race([late, use.decide('banner')])).toMatchObject({ value: true });
    expect(await late).toMatchObject(unavailable);
    expect(server.log).toContain('A profile lookup took over 1500 ms.');
  } finally {
    process.kill(reader, 'SIGCONT');
  }
  expect((await scoreOf('u1')).value).toBe(500);
});

test('R9: a lookup whose reader dies is an error, and the next one has a new reader', async () => {
  const reader = readerOf(server);
  process.kill(reader, 'SIGSTOP');
  const failing = scoreOf('u1');
  await sleep(500);
  process.kill(reader, 'SIGKILL');
  expect(await failing).toMatchObject(unavailable);
  await use.ok('GET', 'profiles');
  expect((await scoreOf('u1')).value).toBe(500);
});

test('with a store that cannot be opened the server starts, and only what needs profiles fails', async () => {
  const folder = join(server.folder, 'profiles');
  await server.stop();
  renameSync(folder, `${folder}.kept`);
  writeFileSync(folder, '');
  await server.start();
  expect(await scoreOf('u1')).toMatchObject(unavailable);
  expect((await use.decide('banner')).value).toBe(true);
  expect((await use.identify('u1', { score: 600 })).status).toBe(503);

  rmSync(folder);
  renameSync(`${folder}.kept`, folder);
  while ((await use.api('GET', 'profiles')).status === 503) await sleep(100);
  while ((await use.identify('u2', { score: 1 })).status === 503) await sleep(100);
  expect((await scoreOf('u1')).value).toBe(500);
});

test('deleting a project deletes its profiles and no others', async () => {
  const store = new ProfileStore(server.folder);
  const before = Object.keys(store.summaries());
  await server.ok('DELETE', project.path);
  const after = Object.keys(store.summaries());
  const removed = before.filter((id) => !after.includes(id));
  expect(removed).toHaveLength(1);
  expect(store.read([[Number(removed[0]), 'userId', 'u1']])).toBe('[null]');
  for (const id of after) expect(store.read([[Number(id), 'userId', 'u1']])).toContain('score');
});
