import { createHash, createHmac, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';
import { dataOf } from '../support/datasets.js';
import { startServer } from '../support/server.js';

const odd = 'x"] | limit 0 // 50%\\ ‘\n';
const total = {
  key: 'total',
  title: 'Revenue',
  pipeline: 'from orders | measure revenue = sum(properties.amount)',
};
const recent = {
  key: 'recent',
  title: 'Recent <b>channels</b>',
  pipeline: 'from orders // a note\n| during last 7 days | by properties.channel measure n = count()',
};
const stock = { key: 'stock', title: 'Stock', pipeline: 'from stock | measure items = sum(items)' };
const sales = {
  key: 'sales',
  name: 'Sales',
  rangeFilter: true,
  filters: [
    { key: 'channel', label: 'Channel', dataset: 'events', field: 'properties.channel' },
    { key: 'customer', label: 'Customer', dataset: 'customers', field: 'name' },
  ],
  tiles: [total, recent, stock],
};
const byRegion = { filters: [{ dataset: 'customers', condition: 'region == viewer.region' }] };
const inRegion = (region) => ({ ...byRegion, attributes: { region } });

let server, project, smtp;
const inbox = [];
/** By recipient, the codes with which the mail server answers before it accepts. */
const rejections = {};

const api = (method, path, body?) => server.api(method, `${project.environment}/${path}`, body);
const ok = (method, path, body?) => server.ok(method, `${project.environment}/${path}`, body);
const share = (more = {}) =>
  ok('POST', 'links', { name: 'A link', target: { kind: 'board', board: 'sales' }, ...more });
const open = (token, path = '', body?) =>
  server.request(body ? 'POST' : 'GET', `/api/v1/shared${path}`, token, body);
const revenue = async (token) => (await open(token, '/tiles/total/query', {})).body.rows[0][0];
const order = (customer, amount, channel, days = 0) => ({
  type: 'track',
  event: 'order',
  userId: customer,
  timestamp: new Date(Date.now() - days * 86_400_000).toISOString(),
  properties: { customer, amount, channel },
});

function sign(claims, key = project.serverKey, alg = 'HS256') {
  const message = [
    { alg, typ: 'JWT' },
    { exp: Math.floor(Date.now() / 1000) + 600, ...claims },
  ]
    .map((part) => Buffer.from(JSON.stringify(part)).toString('base64url'))
    .join('.');
  const secret = createHash('sha256').update(key).digest('hex');
  return `${message}.${createHmac('sha256', secret).update(message).digest('base64url')}`;
}

/** Daily, at a time that is about to come. A slow machine may need a second go. */
async function subscribeSoon(terms, aheadMs = 1500) {
  const at = new Date(Date.now() + aheadMs).toISOString().slice(11, 19);
  const made = await ok('POST', 'boards/sales/subscriptions', { ...terms, schedule: { every: 'day', at } });
  if (Date.parse(made.dueAt) <= Date.now() + aheadMs) return made;
  await ok('DELETE', `boards/sales/subscriptions/${made.id}`);
  return subscribeSoon(terms, 2 * aheadMs);
}

async function deliveryOnce(board, test) {
  for (;;) {
    const [subscription] = (await ok('GET', `boards/${board}/subscriptions`)).subscriptions;
    if (subscription.delivery && test(subscription.delivery)) return subscription;
    await sleep(50);
  }
}

beforeAll(async () => {
  smtp = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    allowInsecureAuth: true,
    disableReverseLookup: true,
    closeTimeout: 1,
    onAuth: ({ username, password }, _session, done) => done(null, { user: password === 'p@ss' && username }),
    onRcptTo({ address }, _session, done) {
      const responseCode = rejections[address]?.shift();
      done(responseCode && Object.assign(new Error('Not for this mailbox'), { responseCode }));
    },
    onData: (stream, _session, done) => void simpleParser(stream).then((mail) => done(void inbox.push(mail))),
  });
  await once(smtp.listen(0, '127.0.0.1'), 'listening');
  server = await startServer({
    variables: {
      LIFTGATE_SMTP_URL: `smtp://reports:p%40ss@127.0.0.1:${smtp.server.address().port}`,
      LIFTGATE_MAIL_FROM: 'reports@example.com',
    },
  });
  project = await server.project();
  const data = dataOf(server, project);
  await data.importTable('customers', 'id,name,region\nc1,Ada,north\nc2,Bo,south\nc3,Cy,east\nc4,Di,north\n');
  await data.importTable('stock', 'sku,items\na,5\nb,6\n');
  await server.ok('POST', `${project.path}/datasets`, {
    key: 'orders',
    from: 'events',
    filter: 'event == "order"',
    joins: [{ dataset: 'customers', as: 'customer', field: 'properties.customer', matches: 'id' }],
  });
  const batch = [
    order('c1', 1, 'web'),
    order('c4', 2, '=app'),
    order('c2', 10, odd),
    order('c3', 100, null),
    order('c1', 1000, 'web', 20),
  ];
  await server.request('POST', '/v1/batch', project.serverKey, { batch });
  await ok('POST', 'boards', sales);
});
afterAll(async () => {
  await server.remove();
  smtp.close();
});

describe('a board', () => {
  const tile = (key, choice = {}) => ok('POST', `boards/sales/tiles/${key}/query`, choice);

  test('shares its filters with the tiles that reach their dataset, and says so on the others', async () => {
    const filtered = async (filters) => (await tile('total', { filters })).rows[0][0];
    expect(await filtered({})).toBe(1113);
    expect(await filtered({ customer: ['Ada', 'Bo'] })).toBe(1011);
    expect(await filtered({ customer: ['Ada', 'Bo'], channel: ['web'] })).toBe(1001);
    expect(await filtered({ channel: [odd, null, 5, true] })).toBe(110);
    const range = { last: 30, grain: 'day' };
    expect((await tile('recent', { filters: { customer: ['Ada'] } })).rows).toEqual([['web', 1]]);
    expect((await tile('recent', { filters: { customer: ['Ada'] }, range })).rows).toEqual([['web', 2]]);
    expect((await tile('total', { range: { last: 3, grain: 'day' } })).rows).toEqual([[113]]);
    expect(await tile('stock', { filters: { channel: ['web'] }, range })).toMatchObject({
      rows: [[11]],
      notices: ['This tile is not filtered by period and Channel.'],
    });
  });

  test("lists only the values in its tiles' own rows", async () => {
    const pipeline = 'from orders | during last 7 days | where customer.region == "north" | measure count()';
    await ok('POST', 'boards', { ...sales, key: 'north', tiles: [{ ...total, pipeline }, stock] });
    const listed = async (asked) => (await ok('POST', 'boards/north/filters/customer/values', asked)).values;
    expect(await listed({})).toEqual(['Ada', 'Di']);
    expect(await listed({ search: 'I' })).toEqual(['Di']);
    expect(await listed({ range: { first: '2020-01-01', final: '2020-01-31' } })).toEqual([]);
    await ok('DELETE', 'boards/north');
  });

  test('is refused with the place of each fault, and never overwrites a newer version', async () => {
    const { body } = await api('POST', 'boards', {
      key: 'faulty',
      name: 'Faulty',
      tiles: [total, { ...stock, pipeline: 'from stock | measure sum(itmes)' }],
      filters: [{ key: 'f', label: 'F', dataset: 'events', field: 'true or event' }],
    });
    expect(body.faults.map(({ path }) => path)).toEqual(['tiles.1.pipeline', 'filters.0.field']);
    expect((await api('POST', 'boards', { ...sales, tiles: [total, total] })).body.faults[0].path).toBe(
      'tiles.1.key',
    );
    expect((await api('PUT', 'boards/sales', { name: 'Lost', version: 0 })).body.code).toBe('stale-version');
  });

  test('is listed in the catalogue as a use of its fields', async () => {
    const { fields } = (await ok('GET', 'catalog')).datasets.find(({ key }) => key === 'stock');
    expect(fields.find(({ path }) => path === 'items').usedBy).toEqual([{ kind: 'board', key: 'sales' }]);
  });

  test('is saved from a file and shared by commands, and its links end with their tile', async () => {
    const file = join(server.folder, 'board.yaml');
    writeFileSync(file, `key: 007\nname: 2026\ntiles:\n  - ${JSON.stringify(total)}\n`);
    expect((await project.cli('boards', 'save', file)).stdout).toBe('Saved 007 as version 1.\n');
    const { stdout } = await project.cli(
      'links',
      'create',
      '--name',
      'Ada',
      '--board',
      '007',
      '--tile',
      'total',
      '--viewer',
      JSON.stringify(inRegion('south')),
    );
    const token = new URL(stdout).hash.slice(1);
    expect(await revenue(token)).toBe(10);

    await ok('PUT', 'boards/007', { name: 'Emptied' });
    expect((await project.cli('boards', 'save', file)).stdout).toBe('Saved 007 as version 3.\n');
    expect((await open(token)).status).toBe(401);
  });
});

describe('a link', () => {
  test('Q1: shows each viewer their own rows, and a changed filter on the very next load', async () => {
    const [north, south] = [
      await share({ viewer: inRegion('north') }),
      await share({ viewer: inRegion('south') }),
    ];
    for (let load = 0; load < 2; load++)
      expect([await revenue(north.token), await revenue(south.token)]).toEqual([1003, 10]);
    await ok('PATCH', `links/${north.id}`, { viewer: inRegion('east') });
    expect(await revenue(north.token)).toBe(100);
    await ok('PATCH', `links/${north.id}`, { name: 'Renamed' });
    expect(await revenue(north.token)).toBe(100);

    await ok('DELETE', `links/${north.id}`);
    expect((await open(north.token, '/tiles/total/query', {})).body.code).toBe('link-invalid');
    expect(JSON.stringify([await ok('GET', 'links'), await server.ok('GET', '/audit')])).not.toContain(
      south.token,
    );
  });

  test('Q2: limits joined rows, value lists and exports, and tells a viewer without a region why there are none', async () => {
    const { token } = await share({ viewer: inRegion('north') });
    expect((await open(token, '/filters/customer/values', {})).body.values.sort()).toEqual(['Ada', 'Di']);
    expect((await open(token, '/tiles/recent/query', { filters: { customer: ['Bo'] } })).body.rows).toEqual(
      [],
    );
    const file = await fetch(`${server.url}/api/v1/shared/tiles/recent/export`, {
      method: 'POST',
      headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
      body: '{}',
    });
    expect((await file.text()).replaceAll('"', '').split('\r\n')).toEqual([
      'channel,n',
      "'=app,1",
      'web,1',
      '',
    ]);
    expect((await open(token, '/tiles/stock/query', {})).status).toBe(403);
    expect((await open(token, '/filters/channel/values', {})).body.values.sort()).toEqual(['=app', 'web']);

    const nowhere = await share({ viewer: byRegion });
    expect((await open(nowhere.token, '/tiles/recent/query', {})).body).toMatchObject({
      rows: [],
      notices: [expect.stringContaining('region, which is not set')],
    });
  });

  test('to one tile shows no other tile, no filter and no pipeline, not even in an error', async () => {
    const { token } = await share({ target: { kind: 'tile', board: 'sales', tile: 'total' } });
    expect((await open(token)).body.board).toEqual({
      name: null,
      rangeFilter: false,
      filters: [],
      tiles: [{ key: 'total', title: 'Revenue', chart: { kind: 'table' }, width: 6, height: 4 }],
    });
    expect(Object.keys((await open(token, '/tiles/total/query', {})).body)).toEqual([
      'columns',
      'rows',
      'truncated',
      'notices',
      'period',
    ]);
    const refused = [
      await open(token, '/tiles/stock/query', {}),
      await open(token, '/filters/customer/values', {}),
      await open(token, '/tiles/total/query', { filters: { customer: ['Ada'] } }),
      await open(token, '/tiles/total/query', { range: { last: 9, grain: 'year' } }),
      await open(token, '/tiles/total/query', { pipeline: 'from stock' }),
      await server.request('GET', `/api/v1${project.environment}/boards`, token),
    ];
    expect(refused.map(({ status }) => status)).toEqual([404, 404, 404, 400, 400, 401]);
    expect(JSON.stringify(refused)).not.toMatch(/recent|channel/);

    const mistyped = await open((await share()).token, '/tiles/total/query', { filters: { customer: [5] } });
    expect(JSON.stringify(mistyped.body)).not.toMatch(/orders|amount|customer/);
  });

  test('is signed by a backend for each of its viewers, briefly', async () => {
    const { id: link, token } = await share({ viewer: byRegion, signed: true });
    const attributes = { region: 'south' };
    expect(token).toBeNull();
    expect(await revenue(sign({ link, attributes }))).toBe(10);
    expect(await revenue(sign({ link, attributes: { region: 'east' } }))).toBe(100);

    const [header, , signature] = sign({ link, attributes }).split('.');
    const codeOf = async (bearer) => (await open(bearer, '/tiles/total/query', {})).body.code;
    for (const bearer of [
      link,
      [header, sign({ link, attributes: { region: 'north' } }).split('.')[1], signature].join('.'),
      sign({ link, attributes }, project.clientKey),
      sign({ link, attributes }, (await server.project()).serverKey),
      sign({ link, attributes }, project.serverKey, 'none'),
      sign({ link: (await share({ viewer: byRegion })).id, attributes }),
      sign({ link: randomUUID() }),
    ])
      expect(await codeOf(bearer)).toBe('link-invalid');
    expect(await codeOf(sign({ link, attributes, exp: Date.now() / 1000 - 1 }))).toBe('link-expired');
    expect(await codeOf(sign({ link, attributes, exp: Date.now() }))).toBe('token-too-long-lived');
    expect(await codeOf(sign({ link, filters: byRegion.filters }))).toBe('invalid-input');

    for (const [viewer, code] of [
      [inRegion('north'), 'attribute-fixed'],
      [null, 'attribute-fixed'],
      [{}, 'not-computed'],
    ]) {
      await ok('PATCH', `links/${link}`, { viewer });
      expect(await codeOf(sign({ link, attributes }))).toBe(code);
    }
    expect(await codeOf(sign({ link, attributes: { region: undefined } }))).toBe('not-computed');
    expect(await revenue(sign({ link }))).toBe(1113);
  });

  test('ends at its time, and is refused if its filter cannot work', async () => {
    const { id, token } = await share();
    let expiresAt;
    for (let aheadMs = 200, status; status !== 200; aheadMs *= 2) {
      expiresAt = new Date(Date.now() + aheadMs);
      ({ status } = await api('PATCH', `links/${id}`, { expiresAt }));
    }
    await sleep(expiresAt - Date.now() + 5);
    expect((await open(token)).body.code).toBe('link-expired');
    const viewer = {
      filters: [{ dataset: 'customers', condition: 'regoin == "north"' }],
      masked: [{ dataset: 'customers', field: 'nmae' }],
    };
    const { body } = await api('POST', 'links', {
      name: 'x',
      target: { kind: 'board', board: 'sales' },
      viewer,
    });
    expect(body.faults.map(({ path }) => path)).toEqual([
      'viewer.filters.0.condition',
      'viewer.masked.0.field',
    ]);
  });

  test("shows an experiment's results, and refuses to pretend that it filters them", async () => {
    await ok('POST', 'experiments', {
      key: 'button',
      status: 'running',
      hypothesis: 'A secret',
      variants: [{ key: 'a' }, { key: 'b' }],
    });
    const target = { kind: 'experiment', experiment: 'button' };
    const { id, token } = await share({ target });
    const { experiment } = (await open(token)).body;
    expect(experiment.result.summary).toBe((await ok('GET', 'experiments/button/results')).summary);
    expect(experiment.result.health).toEqual({ ok: true });
    expect(JSON.stringify(experiment)).not.toContain('secret');

    const signed = await share({ target, signed: true });
    for (const { body } of [
      await api('POST', 'links', { name: 'x', target, viewer: inRegion('north') }),
      await api('PATCH', `links/${id}`, { viewer: byRegion }),
      await open(sign({ link: signed.id, attributes: { region: 'north' } })),
    ])
      expect(body.code).toBe('results-not-filterable');
  });

  test('has the only page that may be framed', async () => {
    const framed = [];
    for (const path of [
      '/embed',
      '/',
      '/embed/x',
      '/projects/default/production/boards',
      '/api/docs',
      '/api/docs/index.html',
    ]) {
      const { headers } = await fetch(server.url + path);
      if (
        !headers.has('x-frame-options') &&
        !headers.get('content-security-policy')?.includes('frame-ancestors')
      )
        framed.push(path);
    }
    expect(framed).toEqual(['/embed']);
  });
});

test('a subscription arrives on schedule, once for each recipient, through a refusal, a retry and a crash', async () => {
  Object.assign(rejections, { 'full@example.com': [452, 452], 'gone@example.com': [550] });
  const { id, dueAt } = await subscribeSoon({
    recipients: ['full@example.com', 'pat@example.com', 'gone@example.com', 'pat@example.com'],
    viewer: inRegion('north'),
  });
  expect((await deliveryOnce('sales', ({ tries }) => tries === 2)).delivery).toMatchObject({
    sent: ['pat@example.com'],
    waiting: ['full@example.com'],
    failed: ['gone@example.com'],
    problems: [
      expect.stringMatching(/gone@.*550/),
      expect.stringContaining('"Stock" was left out'),
      expect.stringMatching(/full@.*452/),
    ],
  });

  await server.stop('SIGKILL');
  await server.start();
  await ok('POST', `boards/sales/subscriptions/${id}/send`);
  const after = await deliveryOnce('sales', ({ tries }) => tries === 3);
  expect(Date.parse(after.dueAt) - Date.parse(dueAt)).toBe(86_400_000);
  expect(inbox.map(({ to }) => to.text)).toEqual(['pat@example.com', 'full@example.com']);

  const [{ from, subject, text, html, attachments }] = inbox;
  expect([from.value[0].address, subject]).toEqual([
    'reports@example.com',
    expect.stringMatching(/^Sales, /),
  ]);
  expect(text).toContain('revenue\n1,003');
  expect(html).toContain('Recent &lt;b&gt;channels');
  expect(text).toMatch(/Stock\nThis is not shown/);
  expect(attachments.map(({ filename, content }) => [filename, String(content).replaceAll('"', '')])).toEqual(
    [
      ['total.csv', '\ufeffrevenue\r\n1003\r\n'],
      ['recent.csv', "\ufeffchannel,n\r\n'=app,1\r\nweb,1\r\n"],
    ],
  );
});

test('a mail server that is down is shown on the subscription, which keeps trying', async () => {
  await new Promise((closed) => smtp.close(closed));
  await ok('POST', 'boards', { key: 'small', name: 'Small', tiles: [total] });
  const { id } = await ok('POST', 'boards/small/subscriptions', {
    recipients: ['pat@example.com'],
    schedule: { every: 'month' },
  });
  await ok('POST', `boards/small/subscriptions/${id}/send`);
  expect((await deliveryOnce('small', ({ tries }) => tries > 0)).delivery).toMatchObject({
    waiting: ['pat@example.com'],
    problems: [expect.stringContaining('ECONNREFUSED')],
  });
});
