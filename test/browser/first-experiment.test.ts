import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { owner, useDashboard } from '../support/browser.js';

const ui = useDashboard({});
const run = promisify(execFile);

const runModule = async (code: string) =>
  (await run(process.execPath, ['--input-type=module', '--eval', code])).stdout;
const snippet = () => ui.page.getByRole('group', { name: 'Snippet' }).innerText();

test("a newcomer gets from the owner's link to a verdict, with the code that the page shows", async () => {
  const { page, server } = ui;
  await page.goto(server.setupUrl!);
  await ui.fill({ 'Your name': owner.name, 'E-mail address': owner.email, Password: owner.password });
  await ui.photograph('owner');
  await ui.press('Create account');
  await ui.sees('Find out what a change really does');
  await ui.photograph('welcome');

  await ui.follow('Create your first experiment');
  await ui.fill({ Name: 'Bold button', Hypothesis: 'A bolder button raises purchases.' });
  await ui.photograph('create-idea');
  await ui.press('Next');
  await ui.fill({ Variant: 'bold', Value: "Let's buy" }, page.getByRole('group', { name: 'Variant 2' }));
  await ui.photograph('create-variants');
  await ui.press('Next');
  await ui.fill({ Traffic: '2' });
  await ui.photograph('create-audience');
  await ui.press('Next');
  await ui.press('Define a metric');
  await ui.fill({ Name: 'Purchase rate', Event: 'purchase' });
  await ui.photograph('metric-dialog');
  await ui.confirm('Save metric');
  await ui.photograph('create-goals');
  await ui.press('Save and set up');

  await ui.press('Create a server key and fill it in');
  await ui.sees('The new key is in the code');
  await ui.sees('Waiting for data');
  await ui.photograph('set-up-draft');
  await ui.press('Start experiment');
  await ui.confirm('Start experiment');

  const node = await snippet();
  const stdout = await runModule(node);
  const [variant] = stdout.split(' ');
  expect(stdout).toMatch(/^(control control|bold Let's buy)\n$/);
  await ui.sees('Exposures and every goal’s events have arrived.');
  await ui.photograph('set-up-arrived');

  await page.getByText('curl', { exact: true }).click();
  await ui.sees('Authorization: Bearer');
  const curl = await run('sh', ['-e', '-c', await snippet()]);
  expect(curl.stdout).toContain(`"variant":"${variant}"`);
  expect(curl.stdout).toContain('"accepted":1');

  // The snippet's client, in a shop where every second user of bold buys and every fifth of the control.
  const shop = `${node.slice(0, node.indexOf('const context'))}
    const units = { control: 0, bold: 0, ${variant}: 1 };
    for (let number = 0; number < 50_000; number++) {
      const context = { userId: 'user-' + number };
      const { variant } = liftgate.decide('bold-button', context, null);
      if (variant && units[variant]++ % (variant === 'bold' ? 2 : 5) === 0) liftgate.track('purchase', context);
    }
    await liftgate.close();
    console.log(JSON.stringify(units));`;
  const { control, bold } = JSON.parse(await runModule(shop));
  const rates = [Math.ceil(control / 5) / control, Math.ceil(bold / 2) / bold];

  await ui.follow('See the results');
  await ui.sees('Ship', ui.section('Answer'));
  await page.getByRole('img', { name: /units exposed/ }).waitFor();
  await ui.photograph('verdict');
  expect(await ui.section('Answer').innerText()).toContain(`${(control + bold).toLocaleString('en')} units`);
  for (const rate of rates)
    expect(await ui.section('Goals').innerText()).toContain(`${(100 * rate).toFixed(2)}%`);

  await ui.press('Stop');
  await ui.page.getByRole('radio', { name: 'bold', exact: true }).check();
  await ui.photograph('stop-dialog');
  await ui.confirm('Stop experiment');
  await ui.sees('Everyone gets “bold”');
  const outsider = node.replace(/sample-\d+/, 'anyone');
  expect(await runModule(outsider)).toContain("Let's buy");
});

test('the form returns to the step with a fault, and its code works for a unit of our own', async () => {
  const { key, path, environment } = await ui.server.project();
  const goal = { key: 'spend', kind: 'sum', event: "Shopper's order", value: 'properties.cart.total' };
  await ui.server.ok('POST', `${path}/metrics`, goal);
  await ui.signIn();
  await ui.open(`/projects/${key}/production/new-experiment`);
  await ui.fill({ Name: 'Prices' });
  await ui.press('Next');
  const second = ui.page.getByRole('group', { name: 'Variant 2' });
  await ui.fill({ Variant: 'control' }, second);
  await ui.press('Next');
  await ui.fill({ Traffic: '', Unit: 'accountId' });
  await ui.page.getByLabel('Traffic').pressSequentially('0,5');
  await ui.page.reload();
  await ui.press('Next');
  await ui.page.getByRole('checkbox', { name: 'spend' }).check();
  await ui.press('Save and set up');
  await second.locator('[aria-invalid=true]:focus').waitFor();
  ui.expectRefusal(400);
  await ui.photograph('create-fault');
  await ui.fill({ Variant: 'lower' }, second);
  await ui.press('Goals');
  await ui.press('Save and set up');
  await ui.press('Create a server key and fill it in');
  await ui.sees('The new key is in the code');
  await ui.press('Start');
  await ui.confirm('Start experiment');

  await runModule(await snippet());
  await ui.page.getByText('curl', { exact: true }).click();
  await ui.sees('Authorization: Bearer');
  await run('sh', ['-e', '-c', await snippet()]);
  const experiment = `${environment}/experiments/prices`;
  expect(await ui.server.ok('GET', experiment)).toMatchObject({ traffic: 0.5, unit: 'accountId' });
  expect((await ui.server.ok('GET', `${experiment}/arrivals`)).goals).toMatchObject([
    { count: 2, withoutUnit: 0, withoutValue: 0 },
  ]);
});

test('the link works once, and signing in leads to the page that was asked for', async () => {
  await ui.signIn();
  await ui.open('/');
  await ui.press('Account');
  await ui.page.getByRole('menuitem', { name: 'Sign out' }).click();
  await ui.page.getByRole('heading', { name: 'Sign in' }).waitFor();
  await ui.page.goto(ui.server.setupUrl!);
  await ui.page.getByRole('heading', { name: 'Sign in' }).waitFor();

  await ui.open(`/projects/${(await ui.server.project()).key}/production/metrics`);
  await ui.fill({ 'E-mail address': owner.email, Password: 'not the password' });
  await ui.press('Sign in');
  await ui.page.getByRole('alert').waitFor();
  ui.expectRefusal(401);
  await ui.photograph('sign-in');
  await ui.fill({ Password: owner.password });
  await ui.press('Sign in');
  await ui.sees('No metrics yet');
});
