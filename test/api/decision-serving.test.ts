import { createHash, createHmac } from 'node:crypto';
import { decisionsOf } from '../support/decisions.js';
import { sharedServer } from '../support/server.js';

let server, project, ok, post, publish, decide, identify;
beforeAll(async () => (server = await sharedServer()));
afterAll(() => server.remove());
beforeEach(async () => {
  project = await server.project();
  ({ ok, post, publish, decide, identify } = decisionsOf(server, project));
});

const offer = 'if profile.score > 700 then "gold" else "basic"';
const sign = (key, message) =>
  createHmac('sha256', createHash('sha256').update(key).digest('hex')).update(message).digest('hex');

describe('profiles', () => {
  test('R9: a request cannot speak for the profile', async () => {
    await publish('offer', offer);
    await identify('u1', { score: 500 });
    await identify('u2', { score: 720 });
    await identify('u1', { score: 900 }, project.clientKey);
    expect(await decide('offer', { userId: 'u1', score: 900, profile: { score: 900 } })).toMatchObject({
      value: 'basic',
      reason: 'DEFAULT',
    });
    expect((await decide('offer', { userId: 'u2' })).value).toBe('gold');
    expect((await post('/v1/decide', { context: { userId: 'u2' } })).body.answers.offer.value).toBe('gold');
  });

  test('required inputs and a maximum age make errors, with the fallback', async () => {
    await publish('strict', offer, { required: ['profile.score', 'country'] });
    await publish('fresh', offer, { maxProfileAge: 3600 });
    await identify('u1', { score: 720 });
    expect(await decide('strict', { userId: 'u1' }, 'ask')).toMatchObject({
      value: 'ask',
      reason: 'ERROR',
      code: 'INVALID_CONTEXT',
    });
    expect((await decide('strict', { userId: 'u1', country: 'SG' })).value).toBe('gold');
    expect((await decide('fresh', { userId: 'u1' })).value).toBe('gold');
    expect(await decide('fresh', { userId: 'nobody' }, 'ask')).toMatchObject({
      value: 'ask',
      code: 'PROFILE_STALE',
    });
  });

  test.each([
    ['input < 1000', 500, '500'],
    ['alias * 2 < 1000', 5, true],
    ['input in ["XX", "YY"]', 'XX', 7],
    ['ends_with(alias, ".test")', 'a.test', ['a.test']],
    ['input', true, 'true'],
    ['not input or input == true', false, 0],
    ['any(input, item => item > 1)', [2], 2],
  ])('a required input of the wrong type cannot skip the refusal in: %s', async (condition, right, wrong) => {
    await publish('loan', `let alias = input\nif ${condition} then "deny" else "approve"`, {
      required: ['input', 'userId'],
    });
    expect((await decide('loan', { userId: 42, input: right })).value).toBe('deny');
    expect(await decide('loan', { userId: 42, input: wrong }, 'ask')).toMatchObject({
      value: 'ask',
      code: 'INVALID_CONTEXT',
    });
  });

  test('a required input must have its declared type, and may have any that the rules provide for', async () => {
    await server.ok('PUT', `${project.path}/attributes`, { key: 'profile.score', type: 'number' });
    await publish('score', '{ score: profile.score }', { required: ['profile.score'] });
    await publish('lenient', 'number(input) > 1 and (other == 1 or other == "one")', {
      required: ['input', 'other'],
    });
    await identify('u1', { score: '500' });
    expect((await decide('score', { userId: 'u1' })).code).toBe('INVALID_CONTEXT');
    for (const context of [
      { input: '2', other: 1 },
      { input: 2, other: 'one' },
    ])
      expect((await decide('lenient', context)).value).toBe(true);
  });

  test('a client key reads a profile only for an id that a server key of its environment has signed', async () => {
    await publish('offer', offer, { public: true });
    await publish('banner', 'true', { public: true });
    await identify('u1', { score: 720 });
    const ask = (context) => decide('offer', context, 'none', project.clientKey);
    const refused = { value: 'none', reason: 'ERROR', code: 'ID_NOT_SIGNED' };

    expect((await ask({ userId: 'u1', userIdSignature: sign(project.serverKey, 'userId:u1') })).value).toBe(
      'gold',
    );
    const stranger = (await server.project()).serverKey;
    const forged = [
      undefined,
      '',
      7,
      sign(project.serverKey, 'userId:u2'),
      sign(project.clientKey, 'userId:u1'),
      sign(stranger, 'userId:u1'),
    ];
    for (const userIdSignature of forged)
      expect(await ask({ userId: 'u1', userIdSignature })).toMatchObject(refused);
    expect(await ask({ userId: 'nobody' })).toMatchObject(refused);
    expect((await ask({})).value).toBe('basic');
    expect(
      (await post('/v1/decide', { context: { userId: 'u1' } }, project.clientKey)).body.answers,
    ).toMatchObject({
      offer: { code: 'ID_NOT_SIGNED' },
      banner: { value: true },
    });
  });
});

test('S10: a client key gets answers, and no rule, private decision or profile', async () => {
  await publish('server-only', 'true');
  await publish(
    'beta',
    'email in ["pat@example.com"] or profile.tier == "insider" and decision("server-only")',
    { public: true },
  );
  await identify('u1', { tier: 'insider' });
  const context = { userId: 'u1', userIdSignature: sign(project.serverKey, 'userId:u1') };
  const replies = [
    await post('/v1/decide', { context }, project.clientKey),
    await post('/v1/decide/beta', { context }, project.clientKey),
    await post('/ofrep/v1/evaluate/flags', { context }, project.clientKey),
  ];
  expect(replies[1].body.value).toBe(true);
  expect(JSON.stringify(replies)).not.toMatch(/pat@|server-only|insider|tier/);
  expect(await decide('server-only', {}, false, project.clientKey)).toEqual(
    await decide('absent', {}, false, project.clientKey),
  );
  expect((await post('/v1/decide/beta', { context, trace: true }, project.clientKey)).status).toBe(403);
  for (const path of ['/v1/config', '/v1/stream'])
    expect((await server.request('GET', path, project.clientKey)).status).toBe(403);
});

test('R1: over HTTP a negation does not match a missing attribute, and the trace names it', async () => {
  await publish(
    'abroad',
    'if country != "FR" then 1 else if country not in ["FR"] then 2 else if not (country == "FR") then 3 else 0',
  );
  await publish('lenient', 'not has(country) or country != "FR"');
  for (const context of [{}, { country: null }]) {
    const { value, trace } = (await post('/v1/decide/abroad', { context, trace: true })).body;
    expect(value).toBe(0);
    expect(trace.branches).toEqual(
      [0, 1, 2].map((branch) => ({
        branch,
        result: null,
        notes: [{ kind: 'missing', attribute: 'country' }],
      })),
    );
    expect((await decide('lenient', context)).value).toBe(true);
  }
});

test("a client key's exposures count for a private experiment once a public decision reaches it", async () => {
  await server.ok('POST', `${project.path}/metrics`, {
    key: 'bought',
    kind: 'conversion',
    event: 'purchase',
  });
  await ok('POST', 'experiments', {
    key: 'copy',
    status: 'running',
    goals: ['bought'],
    variants: [{ key: 'a' }, { key: 'b' }],
  });
  await publish('banner', 'experiment("copy")', { public: true });
  for (let at = 0; at < 10; at++) await decide('banner', { userId: at }, undefined, project.clientKey);
  await ok('PATCH', 'decisions/banner', { rules: '"a"' });
  const { variants } = JSON.parse((await project.cli('results', 'copy', '--json')).stdout);
  expect(variants[0].units + variants[1].units).toBe(10);
});

test('a context beyond the limits is refused, and says which', async () => {
  const send = (context) =>
    fetch(`${server.url}/v1/decide/flag`, {
      method: 'POST',
      headers: { authorization: `Bearer ${project.serverKey}` },
      body: `{"context":{"a":${context}}}`,
    });
  const deep = await send('['.repeat(200_000) + ']'.repeat(200_000));
  expect(await deep.json()).toMatchObject({
    status: 400,
    detail: 'context: Nest attributes at most 32 levels deep',
  });
  expect((await send(`"${'x'.repeat(2 ** 20)}"`)).status).toBe(413);
  expect((await send('['.repeat(31) + ']'.repeat(31))).status).toBe(200);
});

test('the checker warns from the types seen in profiles and in requests with a server key', async () => {
  for (const [userId, score] of [
    ['u1', 720],
    ['u2', 650],
    ['stray', '700'],
  ])
    await identify(userId, { score });
  await decide('any', { cart: { total: 5 } });
  await decide('any', { injected: 1 }, undefined, project.clientKey);
  expect((await ok('GET', 'vocabulary')).attributes.map(({ key }) => key).sort()).toEqual([
    'cart',
    'cart.total',
    'profile.score',
  ]);
  const { diagnostics, faults } = await ok('POST', 'decisions/new/check', {
    rules: 'cart.total == "5" or profile.score == "720"',
  });
  expect(diagnostics).toMatchObject(Array(2).fill({ severity: 'warning', code: 'type-mismatch' }));
  expect(faults).toEqual([]);
});

test('try answers a situation with the stored profile or a given one, and logs nothing', async () => {
  await publish('offer', offer);
  await identify('u1', { score: 720 });
  const attempt = (situation, rules?) => ok('POST', 'decisions/offer/try', { situation, rules });
  expect(await attempt({ context: { userId: 'u1' } })).toMatchObject({
    answer: { value: 'gold' },
    branches: [0],
    trace: { inputs: { 'profile.score': 720 } },
  });
  expect((await attempt({ profile: { score: 1 } })).answer.value).toBe('basic');
  expect((await attempt({ profile: { score: 800 } })).answer.value).toBe('gold');
  expect((await attempt({ context: { userId: 'u1' } }, offer.replace('700', '750'))).answer.value).toBe(
    'basic',
  );
  expect((await ok('GET', 'decisions/offer/log')).calls).toBe(0);
});
