import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { useDashboard } from '../support/browser.js';
import { arm, Trial } from '../support/trial.js';

const ui = useDashboard();

beforeEach(() => ui.signIn());

test('the live view shows what a batch stored, and why it rejected the rest', async () => {
  const { key, serverKey } = await ui.server.project();
  await ui.open(`/projects/${key}/production/events`);
  await ui.sees('Waiting for the first event');
  const good = (event: string) => ({ type: 'track', event, userId: 'u1' });
  const batch = [
    good('one'),
    { type: 'track', event: 'two' },
    good('three'),
    { type: 'track', userId: 'u1' },
    good('five'),
  ];
  const { body } = await ui.server.request('POST', '/v1/batch', serverKey, { batch });

  await ui.sees('five');
  expect((await ui.page.locator('summary').allInnerTexts()).sort()).toEqual(['five', 'one', 'three']);
  await ui.photograph('accepted-events');
  await ui.page.getByText('Rejected (2)').click();
  for (const { reason } of body.rejected) await ui.sees(reason);
  await ui.page.locator('summary').first().click();
  await ui.photograph('rejected-events');
});

test('a page on another origin posts text/plain with the write key in the body', async () => {
  const { key, clientKey } = await ui.server.project();
  const shop = createServer((_request, response) =>
    response.setHeader('content-type', 'text/html').end('<p>Shop'),
  );
  await once(shop.listen(0, '127.0.0.1'), 'listening');
  try {
    await ui.page.goto(`http://127.0.0.1:${(shop.address() as AddressInfo).port}`);
    const reply = await ui.page.evaluate(
      async ([url, writeKey]) => {
        const body = JSON.stringify({ writeKey, event: 'Added to Cart', anonymousId: 'visitor' });
        return (await fetch(url, { method: 'POST', headers: { 'content-type': 'text/plain' }, body })).json();
      },
      [`${ui.server.url}/v1/track`, clientKey],
    );
    expect(reply).toMatchObject({ accepted: 1, rejected: [] });
  } finally {
    shop.close().closeAllConnections();
  }
  await ui.open(`/projects/${key}/production/events`);
  await ui.page
    .getByRole('row')
    .filter({ hasText: /Added to Cart[^]*visitor[^]*client/ })
    .waitFor();
});

test("users' markup stays text on every page", async () => {
  const markup = '<img id=injected src=x><b>bold</b>';
  const goal = { key: 'bought', name: markup, description: markup, kind: 'conversion', event: markup };
  const variants = [
    { key: 'a', value: markup },
    { key: 'b', value: '</script>' },
  ];
  const trial = await Trial.create(ui.server, { name: markup, hypothesis: markup, variants }, [goal]);
  await ui.server.ok('PATCH', trial.project.path, { name: markup });
  const buyers = ['a1', 'b1', markup].map((userId) => ({
    type: 'track',
    event: markup,
    userId,
    properties: { markup },
  }));
  await trial.send([...arm('a', 50), ...arm('b', 50), ...arm(markup, 1), ...buyers]);

  const pages = [
    'experiments',
    'experiments/trial',
    'experiments/trial/setup',
    'experiments/trial/edit',
    'metrics',
    'events',
    'settings/changes',
  ];
  for (const path of pages) {
    await ui.open(`/projects/${trial.project.key}/production/${path}`);
    await ui.sees(markup, ui.page.getByRole('main'));
    await ui.loaded();
    expect(await ui.page.locator('#injected').count()).toBe(0);
  }
});
