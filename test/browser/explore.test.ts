import { readFile } from 'node:fs/promises';
import type { Locator } from 'playwright-core';
import { useDashboard } from '../support/browser.js';
import type { TestProject } from '../support/server.js';

const ui = useDashboard();

const DAY = 86_400_000;
const BROKEN = 6;
const countries = ['FR', 'FR', 'FR', 'DE', 'DE', 'DE', 'DE', 'DE', undefined, undefined];
const midnight = Math.floor(Date.now() / DAY) * DAY;

/** On each of 21 days the same 60 people come, and 30 of them buy. Six days ago nobody on iOS could. */
const batch = Array.from({ length: 21 }, (_, day) => day + 1).flatMap((ago) =>
  Array.from({ length: 60 }, (_, person) => {
    const platform = person % 6 === 0 ? 'web' : 'ios';
    const buys = person < 30 && !(ago === BROKEN && platform === 'ios');
    return ['Viewed', ...(buys ? ['Bought'] : [])].map((event, step) => ({
      type: 'track',
      event,
      userId: `u${person}`,
      timestamp: new Date(midnight - ago * DAY + person * 60_000 + step * 1000).toISOString(),
      properties: { platform, country: countries[person % 10], ...(step && { amount: 10 + person }) },
    }));
  }).flat(),
);

let shop: TestProject;
beforeAll(async () => {
  shop = await ui.server.project();
  for (let at = 0; at < batch.length; at += 500)
    await ui.server.request('POST', '/v1/batch', shop.serverKey, { batch: batch.slice(at, at + 500) });
});
beforeEach(() => ui.signIn());

const explore = (search = '', { key } = shop) => ui.open(`/projects/${key}/production/explore${search}`);
const group = (name: string) => ui.page.getByRole('group', { name, exact: true });
const answers = (text: string | RegExp) => ui.sees(text, ui.section('Answer'));

async function pick(button: string, option: string) {
  await ui.page.getByRole('button', { name: button }).press('Enter');
  await ui.page.getByPlaceholder('Search', { exact: true }).fill(option);
  await ui.page.locator('[data-combobox-selected]', { hasText: option }).waitFor();
  await ui.page.keyboard.press('Enter');
}

/** From and to fractions of the widths. */
async function drag(from: Locator, to: Locator, [start, end] = [0.5, 0.5]) {
  const [a, b] = [(await from.boundingBox())!, (await to.boundingBox())!];
  await ui.page.mouse.move(a.x + a.width * start, a.y + a.height / 2);
  await ui.page.mouse.down();
  await ui.page.mouse.move(b.x + b.width * end, b.y + b.height / 2, { steps: 4 });
  await ui.page.mouse.up();
}

test('an analyst finds why purchases fell, and follows it to one user, without writing anything', async () => {
  await explore();
  await answers('1,865 events in all.');
  await pick('Event: All events', 'Bought');
  await answers(/605 events in all. It fell 83.3% on .*, against a week earlier/);
  await ui.press('Why?');
  await ui.sees('Where properties.platform is ios, it went from 25 to 0', ui.section('Closer look'));
  await ui.page.getByRole('button', { name: 'Split by properties.platform' }).first().click();
  await ui.sees('web', ui.section('Answer').getByRole('img'));
  for (const key of [...Array<string>(BROKEN + 1).fill('ArrowLeft'), 'Enter'])
    await ui.page.getByRole('application').press(key);
  await ui.section('Closer look').waitFor();
  await ui.photograph('explore-why');

  await ui.page.reload();
  await ui.section('Closer look').getByText('Rows', { exact: true }).click();
  await group('Rows').getByRole('link').first().waitFor();
  expect(await group('Rows').getByRole('link').allInnerTexts()).toEqual(['u24', 'u18', 'u12', 'u6', 'u0']);
  await ui.photograph('explore-rows');
  await ui.follow('u6');
  await answers('42 events and 0 exposures');
  await ui.photograph('explore-timeline');
});

test('Q3, Q9, F5: a dragged pivot has true totals, and a picked "is not" keeps empty values', async () => {
  await explore();
  await ui.press('Remove time');
  await ui.press('Users');
  await drag(ui.page.getByRole('button', { name: 'event', exact: true }), group('Rows'));
  await answers('Viewed is highest, with 1,260');
  await ui.photograph('explore-bars');
  await drag(ui.page.getByRole('button', { name: 'properties.country', exact: true }), group('Columns'));
  await ui.press('Remove the count');
  const totals = group('Pivot').locator('tfoot tr');
  await ui.sees(/^Total12301860$/, group('Pivot'));
  expect(await group('Pivot').locator('th').allInnerTexts()).toEqual([
    'event',
    '(empty)',
    'DE',
    'FR',
    'Total',
  ]);

  await pick('Add to Filters', 'properties.country');
  await ui.page.getByRole('option', { name: 'FR' }).click();
  await ui.page.keyboard.press('Escape');
  await ui.page.getByLabel('Test of properties.country').selectOption('is not');
  await totals.filter({ hasText: /^Total123042$/ }).waitFor();
  await ui.photograph('explore-pivot');

  const [download] = await Promise.all([ui.page.waitForEvent('download'), ui.press('Export CSV')]);
  const lines = (await readFile(await download.path(), 'utf8')).trim().split(/\r?\n/);
  expect(lines).toEqual(['event,country,users', 'Viewed,DE,30', 'Bought,DE,15', 'Viewed,,12', 'Bought,,6']);

  await ui.press('Pipeline');
  await ui.write(
    'Pipeline',
    'from events | where properties.country != "FR" | measure users = distinct(userId)',
  );
  await ui.page.keyboard.press('ControlOrMeta+Enter');
  await answers('30 users.');
  await answers(/empty|missing/);
});

test('a forecast is a choice in the builder', async () => {
  await explore();
  await ui.page.getByLabel('Analysis').selectOption('with a forecast');
  await answers(/Events: .* expected on/);
});

test('a funnel and cohorts start from the most frequent events', async () => {
  await explore();
  await ui.press('Funnel');
  await answers('50.0% of the 60 who did Viewed went on to Bought.');
  await ui.press('properties.country');
  await ui.sees('(empty)', group('Funnel'));
  await ui.photograph('explore-funnel');
  await ui.page.goBack();
  await ui.press('Retention');
  await answers('60 started. Of those whose next week is over, 100% came back in it.');
  await ui.photograph('explore-cohorts');
});

test('the editor completes fields and mends a slip, and a query can be explained and cancelled', async () => {
  await explore('?pipeline=from events | measure count()');
  await ui.write('Pipeline', 'from events | where event = "Bought" | by day(time) measure sum(properties.am');
  await ui.page.keyboard.press('Control+Space');
  await ui.page.getByRole('option', { name: 'properties.amount' }).click();
  await ui.page.keyboard.insertText(') | forecast(sum_amount, 7)');
  await ui.press('Write ==');
  await ui.press('Run');
  await answers(/Sum amount: .* expected on/);
  await ui.page.getByRole('button', { name: 'Explain' }).click();
  await answers('From raw rows.');
  await ui.photograph('explore-editor');

  await ui.page.route('**/queries', () => undefined);
  await ui.write('Pipeline', 'from events | measure count()  ');
  await ui.press('Run');
  const [closed] = await Promise.all([
    ui.page.waitForEvent('requestfailed', (request) => request.url().endsWith('/queries')),
    ui.press('Cancel'),
  ]);
  expect(closed.failure()?.errorText).toBe('net::ERR_ABORTED');
  await ui.page.unroute('**/queries');
  await ui.press('Run again');
  await answers('Count 1,865.');
});

test('brushing the bump in a histogram of query times names the slow kind of query', async () => {
  const project = await ui.server.project();
  const wide = batch.slice(0, 200).map((event, at) => ({
    ...event,
    properties: Object.fromEntries(
      Array.from({ length: 20 }, (_, field) => [`f${field}`, at % (2 + (field % 5))]),
    ),
  }));
  await ui.server.request('POST', '/v1/batch', project.serverKey, { batch: wide });
  const ask = (pipeline: string) =>
    ui.server.ok('POST', `${project.environment}/queries`, { pipeline, cache: false });
  // The slow kind reads the rows once for each of the 20 properties.
  const slow: number[] = [];
  for (let turn = 0; turn < 60; turn++) {
    const isSlow = turn % 6 === 5;
    const quick = ['measure count()', 'by event measure count()', 'limit 5'][turn % 3];
    const { tookMs } = await ask(
      `from events | where userId != "u${turn}" | ${isSlow ? 'distinguish(event == "Bought")' : quick}`,
    );
    if (isSlow) slow.push(tookMs);
  }

  await explore('', project);
  await ui.page.getByLabel('Dataset').selectOption('queries');
  await ui.press('Histogram');
  await drag(ui.page.getByRole('button', { name: 'tookMs', exact: true }), group('Number'));
  const [reply] = await Promise.all([
    ui.page.waitForResponse((response) => response.request().postData()?.includes('log') ?? false),
    ui.page.getByLabel('Scale').selectOption('log'),
  ]);
  const { rows: bins } = await reply.json();
  const bump = bins.findIndex(([, high]: number[]) => high! > Math.min(...slow));
  const chart = ui.page.getByRole('application', { name: 'Histogram' });
  await ui.page.locator('[inert]').waitFor({ state: 'detached' });
  // The bars span from 4% to 97% of the chart's width.
  await drag(chart, chart, [0.96, 0.04 + (0.93 * (bump + 0.3)) / bins.length]);

  await ui.sees(/^operator is distinguish in .*% of these/, ui.section('Closer look'));
  await ui.photograph('explore-query-times');
});
