import { decisionsOf } from '../support/decisions.js';
import { limitFiles, testOnLinux } from '../support/faults.js';
import { startServer } from '../support/server.js';
import { inWarehouse } from '../support/warehouse.js';

let server, project, api, ok, post, publish, decide, identify;
beforeAll(async () => (server = await startServer()));
afterAll(() => server.remove());
beforeEach(async () => {
  project = await server.project();
  ({ api, ok, post, publish, decide, identify } = decisionsOf(server, project));
});

const tiers = (plus) => `if score >= 900 then "gold" else if score >= ${plus} then "plus" else "basic"`;
const backtest = (proposal, key = 'offer') => ok('POST', `decisions/${key}/backtest`, proposal);
const declare = (key, type) => server.ok('PUT', `${project.path}/attributes`, { key, type, sensitive: true });

/** Scores 0, 10, ... 990. Every fourth request is from Singapore. */
async function hundredRequests() {
  await Promise.all(
    Array.from({ length: 100 }, (_, at) =>
      decide('offer', { score: at * 10, country: at % 4 ? 'DE' : 'SG', email: 'pat@example.com' }),
    ),
  );
}

describe('the log', () => {
  test('counts hits by branch and version across a restart, and keeps only what the rules read', async () => {
    await publish('offer', tiers(600), { required: ['score'] });
    await hundredRequests();
    await server.stop();
    await server.start();
    await decide('offer', { score: 950 });
    await decide('offer', {}, 'private fallback');

    const log = await ok('GET', 'decisions/offer/log');
    expect(log).toMatchObject({
      calls: 102,
      branches: [
        { branch: 0, hits: 11 },
        { branch: 1, hits: 30 },
      ],
      defaults: 60,
      errors: 1,
    });
    expect(log.samples[1]).toMatchObject({
      value: 'gold',
      branches: [0],
      inputs: [{ attribute: 'score', value: 950 }],
    });
    expect(JSON.stringify(log)).not.toMatch(/pat@|private/);
    expect((await project.cli('decisions', 'log', 'offer')).stdout).toMatch(/30 {2}branch 2/);

    await ok('PATCH', 'decisions/offer', { rules: tiers(500) });
    expect((await ok('GET', 'decisions/offer/log')).calls).toBe(0);
    expect((await ok('GET', 'decisions/offer/log?version=1')).calls).toBe(102);
  });

  test('masks a sensitive attribute and what is computed from it, and forgets what was logged before it was one', async () => {
    await publish('offer', 'if country == "SG" then { limit: profile.pay.net * 2 } else {}');
    await identify('u1', { pay: { net: 43_210 } });
    const context = { userId: 'u1', country: 'SG' };
    await decide('offer', context);
    expect(JSON.stringify(await ok('GET', 'decisions/offer/log'))).toContain('43210');

    await declare('profile.pay', 'object');
    await decide('offer', context);
    const log = await ok('GET', 'decisions/offer/log');
    expect(log.samples).toHaveLength(1);
    expect(log.samples[0].inputs).toContainEqual({ attribute: 'profile.pay.net', value: null, masked: true });
    expect(JSON.stringify([log, await backtest({ rules: '{}' })])).not.toMatch(/43210|86420/);
  });

  test('drops samples that are over a week old, and the oldest of a decision with over 256 MiB', async () => {
    await server.stop();
    const fill = `INSERT INTO decision_samples
      SELECT 0, 'old', now()::TIMESTAMP - INTERVAL (24 * n + 12) HOUR, 1, '', '' FROM range(10) _(n) UNION ALL
      SELECT 0, 'large', now()::TIMESTAMP - INTERVAL (n) MINUTE, n, '', repeat('x', 10_000_000) FROM range(30) _(n)`;
    await inWarehouse(server, (warehouse) => warehouse.write((session) => session.run(fill)));
    await server.start();
    await server.stop();
    const kept = await inWarehouse(server, (warehouse) =>
      warehouse.read(
        'SELECT decision, count(*)::INT AS samples, max(weight) AS oldest FROM decision_samples WHERE environment_id = 0 GROUP BY 1 ORDER BY 1',
      ),
    );
    await server.start();
    expect(kept).toMatchObject([
      { decision: 'large', samples: 26, oldest: 25 },
      { decision: 'old', samples: 7 },
    ]);
  });

  test("keeps odd text and names as they came, and a deleted decision's log goes with it", async () => {
    const rules = 'if has(context["__proto__"].a) or items[1].sku == "x" then 1 else 0';
    const odd = 'a\0"\n\ud800\'';
    await publish('offer', rules);
    await decide(
      'offer',
      JSON.parse(
        `{ "__proto__": { "a": ${JSON.stringify(odd)} }, "items": [{ "sku": "unread" }, { "sku": "x" }] }`,
      ),
    );
    const { samples } = await ok('GET', 'decisions/offer/log');
    expect(samples[0].inputs.map(({ value }) => value)).toEqual([odd, 'x']);

    await ok('DELETE', 'decisions/offer');
    await publish('offer', rules);
    expect(await ok('GET', 'decisions/offer/log')).toMatchObject({ calls: 0, samples: [] });
  });
});

describe('a backtest', () => {
  test('says how many requests a draft changes, and how, with samples', async () => {
    await publish('offer', tiers(600));
    expect((await backtest({ rules: tiers(550) })).summary).toMatch(/^No requests/);
    await hundredRequests();
    const draft = await ok('POST', 'decisions/offer/drafts', { rules: tiers(550) });

    const result = await backtest({ draft: draft.id });
    expect(result).toMatchObject({
      summary: '5% of 100 requests change, basic to plus.',
      requests: 100,
      changed: 5,
      undetermined: 0,
      lacking: [],
    });
    for (const { inputs } of result.changes[0].samples)
      expect([550, 560, 570, 580, 590]).toContain(inputs[0].value);
    expect((await project.cli('decisions', 'backtest', 'offer', `${draft.id}`)).stdout).toMatch(
      /5 {2}basic to plus\n +score: 5\d0/,
    );
    expect((await backtest({})).summary).toBe('None of 100 requests changes.');
    expect((await api('POST', 'decisions/offer/backtest', { rules: 'if' })).status).toBe(400);
    expect((await ok('GET', 'decisions/offer/log')).calls).toBe(100);
  });

  test('names an attribute that the log lacks, and does not guess the answers that need it', async () => {
    await publish('offer', tiers(600));
    await hundredRequests();
    expect(
      await backtest({
        rules:
          'if score >= 900 and country == "SG" then "gold" else if score >= 500 then "plus" else "basic"',
      }),
    ).toMatchObject({
      summary:
        '10% of 100 requests change, basic to plus. The log lacks country, so the answer is unknown for 10%.',
      lacking: [{ attribute: 'country', masked: false, requests: 10 }],
    });
    expect(await backtest({ maxProfileAge: 60 })).toMatchObject({ changed: 0, undetermined: 100 });
  });

  test('uses the profile of the time of the request, and logs no exposure', async () => {
    await server.ok('POST', `${project.path}/metrics`, {
      key: 'bought',
      kind: 'conversion',
      event: 'purchase',
    });
    const variants = [
      { key: 'a', value: 'new' },
      { key: 'b', value: 'new' },
    ];
    await ok('POST', 'experiments', { key: 'copy', status: 'running', goals: ['bought'], variants });
    await publish('offer', 'if profile.score > 700 then "gold" else "basic"');
    await identify('u1', { score: 720 });
    await decide('offer', { userId: 'u1' });
    await identify('u1', { score: 100 });

    const { changes } = await backtest({
      rules: 'if profile.score > 700 then experiment("copy") else "basic"',
    });
    expect(changes).toMatchObject([{ from: { value: 'gold' }, to: { value: 'new' }, requests: 1 }]);
    expect(JSON.parse((await project.cli('results', 'copy', '--json')).stdout).variants).toMatchObject([
      { units: 0 },
      { units: 0 },
    ]);
  });
});

describe('an audited decision', () => {
  const rules = 'if segment("blocked") then "none" else if profile.score >= 700 then "gold" else "basic"';

  beforeEach(async () => {
    await ok('POST', 'segments', { key: 'blocked', rule: 'country == "XX"' });
    await publish('offer', rules, { audited: true });
    await identify('u1', { score: 720, email: 'pat@example.com' });
  });

  test('has every answered call after kill -9, on every route', async () => {
    const context = { userId: 'u1', country: 'SG' };
    const ids = (await Promise.all(Array.from({ length: 40 }, () => decide('offer', context)))).map(
      ({ id }) => id,
    );
    ids.push((await post('/v1/decide', { context })).body.answers.offer.id);
    ids.push((await post('/ofrep/v1/evaluate/flags/offer', { context })).body.metadata.id);
    await server.stop('SIGKILL');
    await server.start();

    const calls = await ok('GET', 'calls?decision=offer&unit=u1');
    expect(calls.map(({ id }) => id)).toEqual(ids.toSorted().reverse());
    expect(await ok('GET', `calls?before=${calls[39].id}`)).toEqual(calls.slice(40));
    expect(await ok('GET', 'calls?unit=u2')).toEqual([]);
  });

  testOnLinux('gives no answer that it could not store', async () => {
    limitFiles(server, '0');
    const refused = await decide('offer', { userId: 'u1' }, 'none');
    limitFiles(server, 'unlimited');
    expect(refused).toMatchObject({ value: 'none', reason: 'ERROR', code: 'AUDIT_UNAVAILABLE' });
    const { id } = await decide('offer', { userId: 'u1' });
    expect(await ok('GET', 'calls')).toMatchObject([{ id }]);
    expect((await ok('GET', `calls/${id}`)).reproduced).toBe(true);
  });

  test('is replayed as it was, after its rules, segment and profile have changed or gone', async () => {
    await declare('profile.score', 'number');
    const { id } = await decide('offer', { userId: 'u1', country: 'SG', password: 'hunter2' });
    await identify('u1', { score: 100 });
    await ok('PUT', 'segments/blocked', { rule: 'true' });
    await ok('DELETE', 'decisions/offer');

    const call = await ok('GET', `calls/${id}`);
    expect(call).toMatchObject({
      unit: 'u1',
      answer: { value: 'gold', version: 1 },
      reproduced: true,
      replay: { branches: [1] },
    });
    expect(call.inputs).toContainEqual({ attribute: 'profile.score', value: 720, masked: false });
    expect(JSON.stringify(call)).not.toMatch(/hunter2|pat@/);
    const { stdout } = await project.cli('decisions', 'why', 'offer', 'u1');
    expect(stdout).toContain('offer, version 1, answered "gold"');
    expect(stdout).toContain('profile.score >= 700');
    expect((await server.api('GET', `${(await server.project()).environment}/calls/${id}`)).status).toBe(404);
  });
});
