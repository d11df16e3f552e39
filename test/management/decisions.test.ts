import { setTimeout as sleep } from 'node:timers/promises';
import { startServer } from '../support/server.js';

let server;
let project;
beforeAll(async () => (server = await startServer()));
afterAll(() => server.remove());
beforeEach(async () => (project = await server.project()));

const api = (method, path, body?) => server.api(method, `${project.environment}/${path}`, body);
const ok = (method, path, body?) => server.ok(method, `${project.environment}/${path}`, body);
const publish = (key, rules, more = {}) => ok('POST', 'decisions', { key, rules, publish: true, ...more });
const decide = async (key, context = {}, fallback = undefined, bearer = project.serverKey) =>
  (await server.request('POST', `/v1/decide/${key}`, bearer, { context, fallback })).body;
const served = async () =>
  JSON.stringify((await server.request('GET', '/v1/config', project.serverKey)).body);

const discount = (percent) => `if plan == "pro" then ${percent} else 0`;

describe('drafts and versions', () => {
  test('a draft is served only once it is published', async () => {
    const { drafts } = await ok('POST', 'decisions', { key: 'offer', rules: '"secret-offer"' });
    expect(await decide('offer', {}, 'none')).toMatchObject({ value: 'none', reason: 'DISABLED' });
    expect(await served()).not.toContain('secret-offer');

    const published = await ok('POST', `decisions/offer/drafts/${drafts[0].id}/publish`);
    expect(published).toMatchObject({ version: 1, type: 'text', drafts: [] });
    expect(await decide('offer')).toMatchObject({ value: 'secret-offer', reason: 'STATIC', version: 1 });
  });

  test('a draft with errors is kept as typed, and refused on publishing with all of them', async () => {
    await publish('discount', discount(10));
    const rules = 'if 1 > "a" then 1\nelse if segment("nobody") then 2\nelse 3';
    const draft = await ok('POST', 'decisions/discount/drafts', { rules });
    const { status, body } = await api('POST', `decisions/discount/drafts/${draft.id}/publish`);
    expect(status).toBe(400);
    expect(body.faults.map(({ path }) => path)).toEqual(['rules', 'rules']);
    expect(body.detail).toContain('nobody');
    expect((await ok('GET', `decisions/discount/drafts/${draft.id}`)).content.rules).toBe(rules);
    expect((await decide('discount', { plan: 'pro' })).value).toBe(10);
  });

  test('a rollback publishes the old content as a new version, and history keeps each with its diff', async () => {
    await publish('discount', discount(10));
    await ok('PATCH', 'decisions/discount', { rules: discount(90), note: 'A slip' });
    expect((await api('POST', 'decisions/discount/rollback', { to: 1, version: 1 })).status).toBe(409);
    await ok('POST', 'decisions/discount/rollback', { to: 1, version: 2 });

    expect(await decide('discount', { plan: 'pro' })).toMatchObject({ value: 10, version: 3 });
    const history = await ok('GET', 'decisions/discount/versions');
    expect(history.map(({ version, note }) => [version, note])).toEqual([
      [3, 'Rolled back to version 1'],
      [2, 'A slip'],
      [1, null],
    ]);
    expect((await ok('GET', 'decisions/discount/versions/2')).differences).toEqual([
      {
        field: 'rules',
        stretches: [
          { kind: 'removed', lines: [discount(10)] },
          { kind: 'added', lines: [discount(90)] },
        ],
      },
    ]);
    expect((await api('GET', 'decisions/discount/versions/4')).status).toBe(404);
    expect((await api('GET', 'decisions/discount/versions/x')).status).toBe(400);
  });

  test('a rollback neither opens a private decision nor ends its audit', async () => {
    await publish('discount', discount(10), { public: true });
    await ok('PATCH', 'decisions/discount', { rules: discount(20), public: false, audited: true });
    const { live } = await ok('POST', 'decisions/discount/rollback', { to: 1 });
    expect(live).toMatchObject({ rules: discount(10), public: false, audited: true });
    expect((await decide('discount', {}, 0, project.clientKey)).code).toBe('FLAG_NOT_FOUND');
  });

  test("an inferred type changes only when asked, and never under another decision's feet", async () => {
    await publish('limit', '10');
    expect((await api('PATCH', 'decisions/limit', { rules: '"ten"' })).body.faults[0].path).toBe('type');
    await publish('double', 'decision("limit") * 2');
    const { body } = await api('PATCH', 'decisions/limit', { rules: '"ten"', type: 'text' });
    expect(body).toMatchObject({ code: 'type-in-use', detail: expect.stringContaining('decision "double"') });
    expect((await decide('double')).value).toBe(20);
  });

  test('decisions and experiments share their keys', async () => {
    const variants = [{ key: 'a' }, { key: 'b' }];
    await publish('one', 'true');
    await ok('POST', 'experiments', { key: 'two', variants });
    expect((await api('POST', 'experiments', { key: 'one', variants })).body.code).toBe('key-taken');
    expect((await api('POST', 'decisions', { key: 'two', rules: 'true' })).body.code).toBe('key-taken');
    expect((await api('POST', 'decisions', { key: 'one', rules: 'true' })).body.code).toBe('key-taken');
  });
});

describe('several editors', () => {
  test('T1: saving a description from an old page leaves a flag off, and keeps newer rules', async () => {
    await publish('flag', 'true', { offValue: false });
    await ok('PATCH', 'decisions/flag', { rules: 'plan == "pro"' });
    await ok('PUT', 'decisions/flag/switch', { enabled: false });

    const saved = await ok('PATCH', 'decisions/flag', { version: 1, rules: 'true', description: 'New' });
    expect(saved).toMatchObject({ enabled: false, live: { description: 'New', rules: 'plan == "pro"' } });
    expect(await decide('flag', { plan: 'pro' }, true)).toMatchObject({ value: false, reason: 'DISABLED' });
    await ok('PUT', 'decisions/flag/switch', { enabled: true });
    expect(await decide('flag', { plan: 'pro' })).toMatchObject({ value: true, version: 3 });
  });

  test('T2: an old draft cannot bring back a discount that was set to 0 meanwhile', async () => {
    const rules = (percent) => `if plan == "pro" then ${percent}\nelse if plan == "team" then 5\nelse 0`;
    const reordered = 'if plan == "team" then 5\nelse if plan == "pro" then 20\nelse 0';
    await publish('discount', rules(20));
    const first = await ok('POST', 'decisions/discount/drafts', { rules: reordered });
    const second = await ok('POST', 'decisions/discount/drafts', { rules: rules(0) });
    await ok('POST', `decisions/discount/drafts/${second.id}/publish`);
    const path = `decisions/discount/drafts/${first.id}`;
    const edited = await ok('PATCH', path, { description: 'Teams first' });

    expect(edited.conflicts).toMatchObject([{ version: 2, fields: ['rules'] }]);
    const { stretches } = edited.differences.find(({ field }) => field === 'rules');
    expect(stretches.find(({ kind }) => kind === 'removed').lines).toContain('if plan == "pro" then 0');
    const { status, body } = await api('POST', `${path}/publish`);
    expect([status, body.code]).toEqual([409, 'edit-conflict']);
    expect(body.detail).toContain(`${edited.author} changed the rules in version 2`);
    expect((await decide('discount', { plan: 'pro' })).value).toBe(0);

    await ok('PATCH', path, { version: 2, overrule: true });
    await ok('POST', `${path}/publish`);
    expect((await decide('discount', { plan: 'pro' })).value).toBe(20);
  });

  test('a draft keeps what was published meanwhile in other fields, unless it is edited back', async () => {
    await publish('discount', discount(10));
    const draft = await ok('POST', 'decisions/discount/drafts', { name: 'Discount' });
    await ok('PATCH', 'decisions/discount', { rules: discount(0) });
    const path = `decisions/discount/drafts/${draft.id}`;
    expect((await ok('GET', path)).content).toMatchObject({ name: 'Discount', rules: discount(0) });
    expect((await ok('PATCH', path, { rules: discount(10) })).content.rules).toBe(discount(10));
  });

  test('a stale edit or publish of a draft is refused', async () => {
    const { drafts } = await ok('POST', 'decisions', { key: 'flag', rules: 'true' });
    const path = `decisions/flag/drafts/${drafts[0].id}`;
    await ok('PATCH', path, { revision: 1, rules: 'false' });
    expect((await api('PATCH', path, { revision: 1, name: 'Flag' })).body.code).toBe('stale-version');
    expect((await api('POST', `${path}/publish`, { revision: 1 })).body.code).toBe('stale-version');
  });
});

describe('examples', () => {
  test('a failing example stops a publish and says what was answered', async () => {
    const examples = [
      { name: 'Good credit', profile: { score: 720 }, expect: { limit: 7200, tier: 'gold' } },
      { profile: { score: 500 }, expect: { tier: 'basic' } },
    ];
    const rules = (least) =>
      `if profile.score >= ${least} then { tier: "gold", limit: profile.score * 10 } else { tier: "basic" }`;
    await publish('offer', rules(700), { examples });
    const { body } = await api('PATCH', 'decisions/offer', { rules: rules(750) });
    expect(body.faults).toEqual([
      {
        path: 'examples.0',
        message: '"Good credit" expects {"limit":7200,"tier":"gold"}, but the answer is {"tier":"basic"}',
      },
    ]);
  });

  test('an example can fix the time, a segment and a variant', async () => {
    await ok('POST', 'segments', { key: 'vip', uploaded: true });
    await ok('POST', 'experiments', { key: 'copy', variants: [{ key: 'a' }, { key: 'b' }] });
    const rules =
      'if segment("vip") and enrolled("copy") and now() < time("2001-01-01") then experiment("copy") else "none"';
    const fixed = {
      context: { userId: 'u1' },
      now: '2000-01-01T00:00:00Z',
      segments: { vip: true },
      experiments: { copy: 'b' },
    };
    const examples = [
      { ...fixed, expect: 'b' },
      { ...fixed, experiments: { copy: null }, expect: 'none' },
      { ...fixed, segments: { vip: false }, expect: 'none' },
      { ...fixed, now: undefined, expect: 'none' },
    ];
    expect((await publish('offer', rules, { examples })).version).toBe(1);
  });
});

describe('scheduled publishing', () => {
  const soon = () => new Date(Date.now() + 1500).toISOString();
  async function until(condition) {
    while (!(await condition())) await sleep(100);
  }

  test('a draft that came due while the server was down goes live at the next start', async () => {
    await publish('discount', discount(10));
    const draft = await ok('POST', 'decisions/discount/drafts', { rules: discount(25) });
    await ok('POST', `decisions/discount/drafts/${draft.id}/publish`, { at: soon() });
    expect((await decide('discount', { plan: 'pro' })).value).toBe(10);
    await server.stop();
    await server.start();
    await until(async () => (await decide('discount', { plan: 'pro' })).value === 25);
    expect(await ok('GET', 'decisions/discount')).toMatchObject({ version: 2, drafts: [] });
  });

  test('an edit cancels a schedule, and a conflict at the due time is shown on the draft', async () => {
    await publish('discount', discount(10));
    const { id } = await ok('POST', 'decisions/discount/drafts', { rules: discount(25) });
    const path = `decisions/discount/drafts/${id}`;
    expect((await api('POST', `${path}/publish`, { at: '2001-01-01T00:00:00Z' })).status).toBe(400);
    await ok('POST', `${path}/publish`, { at: '2999-01-01T00:00:00Z' });
    expect((await ok('PATCH', path, { rules: discount(30) })).publishAt).toBeNull();

    await ok('POST', `${path}/publish`, { at: soon() });
    await ok('PATCH', 'decisions/discount', { rules: discount(0) });
    await until(async () => (await ok('GET', path)).failure);
    expect(await ok('GET', path)).toMatchObject({
      publishAt: null,
      failure: expect.stringContaining('version 2'),
    });
    expect((await decide('discount', { plan: 'pro' })).value).toBe(0);
  });
});

test('promotion offers a draft to the next environment, checked against what is there', async () => {
  await server.ok('POST', `${project.path}/environments`, { key: 'staging' });
  const staging = `${project.path}/environments/staging`;
  await server.ok('POST', `${staging}/segments`, { key: 'pro', rule: 'plan == "pro"' });
  await server.ok('POST', `${staging}/decisions`, {
    key: 'discount',
    rules: 'if segment("pro") then 15 else 0',
    publish: true,
  });

  const promoted = await project.cli(
    'decisions',
    'promote',
    'discount',
    '--env',
    'staging',
    '--to',
    'production',
    '--json',
  );
  const { id } = JSON.parse(promoted.stdout).drafts[0];
  expect((await decide('discount', { plan: 'pro' })).reason).toBe('DISABLED');
  expect((await project.cli('decisions', 'diff', 'discount', `${id}`)).stdout).toContain(
    '+ if segment("pro") then 15 else 0',
  );
  expect((await project.cli('decisions', 'publish', 'discount', `${id}`)).stderr).toContain('"pro"');

  await ok('POST', 'segments', { key: 'pro', rule: 'plan == "pro"' });
  expect((await project.cli('decisions', 'publish', 'discount', `${id}`)).stdout).toBe(
    'discount: version 1\n',
  );
  expect((await decide('discount', { plan: 'pro' })).value).toBe(15);
});

describe('segments and audiences', () => {
  test('T3: a segment in use cannot be deleted, nor a loop made', async () => {
    await ok('POST', 'segments', { key: 'testers', rule: 'team == "qa"' });
    await ok('POST', 'segments', { key: 'staff', rule: 'segment("testers") or team == "ops"' });
    await publish('flag', 'segment("testers")');
    await ok('PUT', 'decisions/flag/switch', { enabled: false });
    const before = await served();

    const removal = await api('DELETE', 'segments/testers');
    expect([removal.status, removal.body.code]).toEqual([409, 'segment-in-use']);
    expect(removal.body.detail).toContain('segment "staff"');
    expect(removal.body.detail).toContain('decision "flag"');
    const loop = await api('PUT', 'segments/testers', { rule: 'segment("staff")' });
    expect(loop.body.detail).toBe(
      'This would make a loop: segment "testers" uses segment "staff" uses segment "testers".',
    );
    expect(await served()).toBe(before);
  });

  test('a chain of uses is refused past 32', async () => {
    await ok('POST', 'segments', { key: 's0', rule: 'true' });
    for (let link = 1; link <= 31; link++)
      await ok('POST', 'segments', { key: `s${link}`, rule: `segment("s${link - 1}")` });
    await publish('deep', 'segment("s31")');
    expect((await decide('deep')).value).toBe(true);
    await ok('POST', 'segments', { key: 'below', rule: 'true' });
    expect((await api('PUT', 'segments/s0', { rule: 'segment("below")' })).body.code).toBe('too-deep');
  });

  test('a loop through an audience is refused', async () => {
    await ok('POST', 'experiments', { key: 'copy', variants: [{ key: 'a' }, { key: 'b' }] });
    await publish('in-copy', 'enrolled("copy")');
    expect((await api('PATCH', 'experiments/copy', { audience: 'decision("in-copy")' })).body.code).toBe(
      'loop',
    );
    expect((await api('DELETE', 'experiments/copy')).body.code).toBe('experiment-in-use');
  });

  test('a change to a segment reaches the audience that uses it, and a stale one is refused', async () => {
    await ok('POST', 'segments', { key: 'benelux', rule: 'country in ["BE", "LU"]' });
    const variants = [{ key: 'old' }, { key: 'new' }];
    await ok('POST', 'experiments', {
      key: 'copy',
      status: 'running',
      variants,
      audience: 'segment("benelux")',
    });
    const dutch = { userId: 'u1', country: 'NL' };
    expect(await decide('copy', dutch)).toMatchObject({ value: 'old', reason: 'DEFAULT', exposures: [] });

    await ok('PUT', 'segments/benelux', { version: 1, rule: 'country in ["BE", "LU", "NL"]' });
    expect((await decide('copy', dutch)).reason).toBe('SPLIT');
    expect((await api('PUT', 'segments/benelux', { version: 1, rule: 'true' })).body.code).toBe(
      'stale-version',
    );
  });
});

test('a declared attribute is checked in rules', async () => {
  await server.ok('PUT', `${project.path}/attributes`, { key: 'profile["score"]', type: 'number' });
  expect(await server.ok('GET', `${project.path}/attributes`)).toMatchObject([{ key: 'profile.score' }]);
  const { body } = await api('POST', 'decisions', {
    key: 'offer',
    rules: 'profile.score == "600"',
    publish: true,
  });
  expect(body.detail).toContain('type-mismatch');
  expect(await ok('GET', 'decisions')).toEqual([]);
  expect(
    (await server.api('PUT', `${project.path}/attributes`, { key: '1 + 1', type: 'number' })).status,
  ).toBe(400);
});

test('a required input that only begins like one that is read draws a warning', async () => {
  await publish('limit', 'income > 5');
  const checked = await ok('POST', 'decisions/limit/check', { rules: 'income > 5', required: ['inc'] });
  expect(JSON.stringify(checked)).toContain('inc is required, but these rules never read it');
});
