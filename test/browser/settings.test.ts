import { useDashboard } from '../support/browser.js';

const ui = useDashboard();

async function openProject(path: string) {
  const project = await ui.server.project();
  await ui.signIn();
  await ui.open(`/projects/${project.key}/production/${path}`);
  return project;
}

test.each([
  ['key', 'settings', '/v1/config'],
  ['token', 'settings/tokens', '/api/v1/projects'],
])('a new %s is shown once, and works until it is revoked', async (noun, path, route) => {
  await openProject(path);
  await ui.fill({ Name: 'Backend' });
  await ui.press(`Create ${noun}`);
  const secret = await ui.page.getByRole('group', { name: 'Secret' }).innerText();
  await ui.photograph(`${noun}s`);
  expect((await ui.server.request('GET', route, secret)).status).toBe(200);

  await ui.page.reload();
  await ui.press('Revoke Backend');
  expect(await ui.page.content()).not.toContain(secret);
  await ui.confirm(`Revoke ${noun}`);
  expect((await ui.server.request('GET', route, secret)).status).toBe(401);
});

test('a metric is defined, edited and deleted, and the changes are listed', async () => {
  const { path } = await openProject('metrics');
  await ui.press('New metric');
  await ui.page.getByLabel('What to measure').selectOption('sum');
  await ui.fill({ Name: 'Cart value', Event: 'purchase', 'Property to add up': 'cart.total' });
  await ui.confirm('Save metric');
  await ui.press('Edit Cart value');
  await ui.page.getByRole('radio', { name: 'Lower' }).check();
  await ui.confirm('Save metric');
  expect(await ui.server.ok('GET', `${path}/metrics`)).toMatchObject([
    { key: 'cart-value', kind: 'sum', value: 'properties.cart.total', direction: 'decrease' },
  ]);
  await ui.press('Delete Cart value');
  await ui.confirm('Delete metric');
  await ui.sees('No metrics yet');

  await ui.follow('Settings');
  await ui.follow('Changes');
  await ui.sees('cart-value');
  await ui.photograph('changes');
});

test('a new project gets a second environment', async () => {
  await openProject('settings/project');
  await ui.follow('New project');
  await ui.page.getByRole('heading', { name: 'New project' }).waitFor();
  await ui.fill({ Name: 'Café app' });
  await ui.press('Create project');
  await ui.follow('Settings');
  await ui.follow('Project');
  await ui.fill({ 'New environment': 'staging' });
  await ui.press('Add environment');
  await ui.sees('production and staging');
  await ui.photograph('project');
  await ui.press('Environment: production');
  await ui.page.getByRole('menuitem', { name: 'staging' }).click();
  await ui.page.waitForURL('**/projects/cafe-app/staging/experiments');
});
