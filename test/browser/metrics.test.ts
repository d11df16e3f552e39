import { useDashboard } from '../support/browser.js';
import { dataOf } from '../support/datasets.js';
import { evenVariants } from '../support/experiments.js';
import { sendTenVisitors } from '../support/ten-visitors.js';

const ui = useDashboard();

const previews = (text: string | RegExp) => ui.sees(text, ui.section('Preview'));
const group = (name: string) => ui.page.getByRole('group', { name, exact: true });
const select = (label: string, value: string) =>
  ui.page.getByLabel(label, { exact: true }).selectOption(value);

test('the editor previews a metric on the stored events as it is typed', async () => {
  const { project, visit } = await ui.project();
  await sendTenVisitors(ui.server, project);
  await visit('metrics');
  await ui.press('New metric');
  await ui.fill({ Name: 'Pro revenue', Event: 'purchase' });
  await previews('30.00%');
  await previews('From 5 events and the 10 units');

  await select('What to measure', 'sum');
  await ui.page.getByLabel('Property to add up').first().click();
  await ui.page.getByRole('option', { name: 'amount' }).click();
  await previews('7.00');
  await previews('not a number on 1 event');

  await ui.press('Add a filter');
  await ui.write('Filter', 'properties.plam == "pro"');
  await previews('No event counts.');
  await ui.press('Write properties.plan');
  await previews('5.00');
  await ui.page.keyboard.press('Escape');

  await ui.page.getByText('More options').click();
  await ui.fill({ 'Lasts for': '1', 'Count once per': 'order_id', 'Cap at percentile': '50' });
  await previews('The cap comes to 20.00.');
  await previews('3.75');
  await previews('2 units whose window is still open');
  await ui.photograph('metric-editor');
  await ui.confirm('Save metric');
  expect(await ui.server.ok('GET', `${project.path}/metrics`)).toEqual([
    {
      ...{ key: 'pro-revenue', name: 'Pro revenue', kind: 'sum', direction: 'increase', event: 'purchase' },
      ...{ value: 'properties.amount', filter: 'properties.plan == "pro"', oncePer: 'properties.order_id' },
      ...{ window: '1d', cap: 50 },
    },
  ]);

  await ui.press('Edit Pro revenue');
  await select('What to measure', 'funnel');
  await ui.press('Add a step');
  await ui.fill({ Event: 'purchase' }, group('Step 3'));
  await ui.fill({ Event: 'visit' }, group('Step 2'));
  await previews('0.00%');
  await ui.press('Remove step 1');
  await previews('37.50%');

  await ui.fill({ 'Lasts for': '1.5' });
  await previews('Give a length');
  ui.expectRefusal(400);
  await ui.page.getByText('More options').click();
  await ui.press('Save metric');
  await ui.page.getByLabel('Lasts for', { exact: true }).and(ui.page.locator(':focus')).waitFor();
  ui.expectRefusal(400);
});

test('opening a metric and saving it changes nothing, and an experiment gives it a role', async () => {
  const { project, visit } = await ui.project();
  const source = { event: 'load', filter: 'properties.ms > 0', oncePer: 'properties.page.id' };
  const metrics = [
    { key: 'back', kind: 'retention', ...source, after: '1w', window: '36h', serverOnly: true },
    {
      key: 'ratio',
      kind: 'ratio',
      numerator: { ...source, value: 'properties.ms' },
      denominator: { event: 'load', distinct: 'userId' },
    },
    { key: 'slow', kind: 'quantile', ...source, value: 'properties.ms', percentile: 99.5, per: 'unit' },
  ].map((metric) => ({ ...metric, direction: 'decrease' }));
  for (const metric of metrics) await ui.server.ok('POST', `${project.path}/metrics`, metric);
  await visit('metrics');
  for (const { key } of metrics) {
    await ui.press(`Edit ${key}`);
    await previews('No event with a userId has arrived');
    await ui.confirm('Save metric');
  }
  expect(await ui.server.ok('GET', `${project.path}/metrics`)).toEqual(metrics);

  const experiments = `${project.environment}/experiments`;
  await ui.server.ok('POST', experiments, { key: 'cache', variants: evenVariants, goals: ['slow'] });
  await visit('experiments/cache/edit');
  await select('Role of slow', 'guardrails');
  await ui.fill({ 'Margin of slow': '2.5' });
  for (const name of ['back', 'ratio']) await ui.page.getByRole('checkbox', { name, exact: true }).check();
  await select('Role of ratio', 'exploratory');
  await ui.page.getByText('Variance reduction and breakdowns').click();
  await ui.page.getByLabel('Reduce variance').uncheck();
  await ui.fill({ Dimensions: 'region' });
  await ui.page.keyboard.press('Enter');
  await ui.photograph('metric-roles');
  await ui.press('Save changes');
  await ui.sees('Guardrail, with a margin of 2.5%');
  expect(await ui.server.ok('GET', `${experiments}/cache`)).toMatchObject({
    goals: ['back'],
    guardrails: [{ metric: 'slow', margin: 2.5 }],
    exploratory: ['ratio'],
    varianceReduction: false,
    dimensions: ['country', 'platform', 'device', 'browser', 'plan', 'region'],
  });
});

test('the calculator answers from totals alone, and its link keeps them', async () => {
  const { visit } = await ui.project();
  const answers = (text: string | RegExp) => ui.sees(text, ui.section('Answer'));
  await visit('experiments');
  await ui.follow('Calculator');
  await ui.fill({ Units: '100', Conversions: '95' }, group('Control'));
  await ui.fill({ Units: '100', Conversions: '98' }, group('Variant 1'));
  await answers('+3.00 pp');
  await answers('No verdict');

  await ui.fill({ Units: '1,000', Conversions: '950' }, group('Control'));
  await ui.fill({ Units: '1000', Conversions: '980' }, group('Variant 1'));
  await answers(/B lifts the rate by 3\.2%/);
  await ui.page.reload();
  await answers(/B lifts the rate by 3\.2%/);
  await ui.photograph('calculator');

  await ui.fill({ Conversions: '1001' }, group('Variant 1'));
  await ui.sees('There cannot be more conversions than units.', group('Variant 1'));
  ui.expectRefusal(400);

  await ui.page.getByLabel('An average').check();
  await ui.page.getByLabel('Lower').check();
  await ui.fill({ Mean: '12,5', 'Standard deviation': '5' }, group('Control'));
  await ui.sees('Give a number, such as 12.5');
  await ui.fill({ Mean: '12.5' }, group('Control'));
  await ui.fill({ Mean: '13.5', 'Standard deviation': '5' }, group('Variant 1'));
  // 1 ± 1.961 × 5 × √(2 / 1000)
  await answers('+0.56 to +1.44');
  await answers('Roll back');
});

test('a metric is defined on an imported table, and previewed', async () => {
  const { project, visit } = await ui.project();
  const data = dataOf(ui.server, project);
  const [earlier, later] = [2, 1].map((hours) => new Date(Date.now() - hours * 3_600_000).toISOString());
  await data.send(...['u1', 'u2'].map((userId) => ({ event: 'visit', userId, timestamp: earlier })));
  await data.importTable('orders', `customer,placed,price,status\nu1,${later},30,paid\nu2,${later},8,open`);
  const dataset = { key: 'orders', time: 'placed', units: { userId: 'customer' } };
  await ui.server.ok('POST', `${project.path}/datasets`, dataset);

  await visit('metrics');
  await ui.press('New metric');
  await ui.fill({ Name: 'Paid' });
  await select('What to measure', 'sum');
  await select('Read from', 'orders');
  await ui.page.getByLabel('Field to add up').first().click();
  await ui.page.getByRole('option', { name: 'price' }).click();
  await previews('19.00');
  await ui.press('Add a filter');
  await ui.write('Filter', 'status == "paid"');
  await previews('15.00');
  await ui.photograph('metric-on-dataset');
  await ui.confirm('Save metric');
  await ui.sees('Total price of “orders” rows where status == "paid" per unit');
});
