import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Locator } from 'playwright-core';
import { useDashboard } from '../support/browser.js';

const ui = useDashboard();

let html = '';
let siteUrl = '';
const site = createServer((_request, response) => response.setHeader('content-type', 'text/html').end(html));
beforeAll(async () => {
  await once(site.listen(0, '127.0.0.1'), 'listening');
  siteUrl = `http://localhost:${(site.address() as AddressInfo).port}`;
});
afterAll(() => void site.close());

async function drag(from: Locator, to: Locator | { x: number; y: number }) {
  const centre = async (locator: Locator) => {
    const { x, y, width, height } = (await locator.boundingBox())!;
    return { x: x + width / 2, y: y + height / 2 };
  };
  await from.hover();
  const start = await centre(from);
  const end = 'x' in to ? { x: start.x + to.x, y: start.y + to.y } : await centre(to);
  const saved = ui.page.waitForResponse((response) => response.request().method() === 'PUT');
  await ui.page.mouse.down();
  await ui.page.mouse.move(end.x, end.y, { steps: 6 });
  if (!('x' in to)) await ui.page.locator('[data-over=true]').waitFor();
  await ui.page.mouse.up();
  await saved;
}

test('a board is built by dragging, and opens embedded on a second origin with only its viewer’s rows', async () => {
  const { page, server } = ui;
  const { project, visit, ok } = await ui.project();
  const batch = Array.from({ length: 60 }, (_, at) => ({
    type: 'track',
    event: at % 4 === 0 ? 'Bought' : 'Viewed',
    userId: `u${at}`,
    timestamp: new Date(Date.now() - (at % 7) * 86_400_000).toISOString(),
    properties: { region: at < 23 ? 'north' : 'south', shop: at < 9 ? 'Oslo' : at < 23 ? 'Bergen' : 'Rome' },
  }));
  await server.request('POST', '/v1/batch', project.serverKey, { batch });
  const button = (name: string) => page.getByRole('button', { name, exact: true });

  await visit('boards');
  await ui.press('New board');
  await ui.fill({ Name: 'Shops' });
  await ui.confirm('Create board');
  await drag(button('Top events'), page.getByText('Drag a tile here'));
  await drag(button('Users by day'), ui.section('Top events'));
  await drag(button('Active users'), ui.section('Top events'));
  await drag(button('Move Active users'), ui.section('Users by day'));
  await drag(button('Resize Users by day'), { x: 280, y: 0 });
  await ui.sees('60', ui.section('Active users'));
  expect((await ok('GET', 'boards/shops')).tiles.map(({ title, width }) => [title, width])).toEqual([
    ['Active users', 3],
    ['Users by day', 9],
    ['Top events', 6],
  ]);

  await ui.press('Name and filters');
  await page.getByLabel('Readers may choose the period').check();
  await ui.press('Add filter');
  await ui.fill({ 'Label of filter 1': 'Shop', 'Field of filter 1': 'properties.shop' });
  await page.getByLabel('Description').click();
  await ui.confirm('Save board');
  await ui.photograph('board');

  await ui.press('Share');
  await ui.press('New link');
  await ui.press('Add row filter');
  await ui.fill({ Name: 'North', 'Condition of row filter 1': 'properties.region == "north"' });
  await ui.press('Create link');
  html = (await page.getByRole('group', { name: 'Embed code' }).textContent())!;

  await page.goto(siteUrl);
  const frame = page.frameLocator('iframe');
  const users = frame.getByRole('region', { name: 'Active users' });
  await ui.sees('23', users);
  await frame.getByPlaceholder('All').click();
  await frame.getByRole('option', { name: 'Oslo' }).waitFor();
  expect(
    await frame
      .getByRole('option')
      .filter({ hasText: /Oslo|Bergen|Rome/ })
      .allTextContents(),
  ).toEqual(['Bergen', 'Oslo']);
  await frame.getByRole('option', { name: 'Oslo' }).click();
  await ui.sees(/^9$/, users);
  await page.keyboard.press('Escape');
  const download = page.waitForEvent('download');
  await frame.getByRole('button', { name: 'Download Top events as CSV' }).click();
  expect(readFileSync(await (await download).path(), 'utf8')).toBe(
    '\ufeffevent,events\r\nViewed,6\r\nBought,3\r\n',
  );

  await ok('DELETE', `links/${(await ok('GET', 'links'))[0].id}`);
  await page.reload();
  await frame.getByText('This link does not work').waitFor();
  ui.expectRefusal(401);
});

test('one chart and an experiment’s results open by their links', async () => {
  const { project, visit, ok } = await ui.project();
  await ui.server.ok('POST', `${project.path}/metrics`, {
    key: 'bought',
    kind: 'conversion',
    event: 'Bought',
  });
  await ok('POST', 'experiments', {
    key: 'button',
    status: 'running',
    variants: [{ key: 'a' }, { key: 'b' }],
    goals: ['bought'],
  });
  const batch = Array.from({ length: 200 }, (_, at) => [
    {
      type: 'track',
      event: 'Experiment Viewed',
      userId: `u${at}`,
      properties: { experiment_id: 'button', variation_id: 'ab'[at % 2] },
    },
    { type: 'track', event: at % 10 < 3 ? 'Bought' : 'Left', userId: `u${at}` },
  ]).flat();
  await ui.server.request('POST', '/v1/batch', project.serverKey, { batch });
  const follow = async () => {
    await ui.press('New link');
    await ui.fill({ Name: 'Anyone' });
    await ui.press('Create link');
    await ui.page.goto((await ui.page.getByRole('group', { name: 'Address' }).textContent())!);
  };

  await visit('experiments/button');
  await ui.press('Share');
  await follow();
  await ui.sees('100 units in a, 100 units in b');
  await ui.sees('40', ui.section('Goals'));
  await ui.photograph('shared-results');

  await visit(`explore?pipeline=${encodeURIComponent('from events | by event measure count()')}`);
  await ui.press('Add to board');
  await ui.fill({ Title: 'Outcomes' });
  await ui.confirm('Add tile');
  await ui.press('More for Outcomes');
  await ui.page.getByRole('menuitem', { name: 'Share' }).click();
  await ui.page.getByRole('dialog').waitFor();
  await follow();
  await ui.sees('140', ui.section('Outcomes'));
  await ui.photograph('shared-tile');
});
