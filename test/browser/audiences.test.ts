import { useDashboard } from '../support/browser.js';

const dashboard = useDashboard();

test('a segment and a profile attribute are filled from queries', async () => {
  const { project, visit } = await dashboard.project();
  const batch = ['ann', 'ann', 'bob'].map((userId) => ({ type: 'track', event: 'Order Completed', userId }));
  await dashboard.server.request('POST', '/v1/batch', project.serverKey, { batch });

  await visit('audience/computed');
  await dashboard.press('New computed attribute');
  await dashboard.fill({ Key: 'orders_30d' });
  await dashboard.editor('Query').waitFor();
  await dashboard.photograph('computed-dialog');
  await dashboard.confirm('Save attribute');
  await dashboard.sees('2 ids, as of');
  await dashboard.photograph('computed');

  await visit('audience/new-segment');
  await dashboard.fill({ Key: 'regulars' });
  await dashboard.page.getByLabel('The ids that a query gives').check();
  await dashboard.write('Query', 'from profiles | where orders_30d > 1 | select userId');
  await dashboard.press('Create segment');
  await dashboard.sees('1 id, as of', dashboard.section('Members'));
  await dashboard.photograph('query-segment');
  expect(await dashboard.server.ok('GET', `${project.environment}/segments/regulars/ids/ann`)).toEqual({
    member: true,
  });
});
