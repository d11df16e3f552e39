import { useDashboard } from '../support/browser.js';
import { Trial } from '../support/trial.js';

const ui = useDashboard();

test('the form sets a layer, a holdout, stickiness and a switchback, and the page says what they mean', async () => {
  const { project, path } = await Trial.create(ui.server, { status: 'draft', traffic: 30 }, []);
  const create = (experiment) =>
    ui.server.ok('POST', `${project.environment}/experiments`, { status: 'running', ...experiment });
  const variants = [
    { key: 'held-out', weight: 5 },
    { key: 'rest', weight: 95 },
  ];
  await create({ key: 'quarter', holdout: true, variants });
  await create({ key: 'other', layer: 'cart', traffic: 60, variants });
  const experiments = `/projects/${project.key}/production/experiments`;
  await ui.signIn();

  await ui.open(`${experiments}/trial/edit`);
  await ui.page.getByLabel('Design').selectOption('Switchback');
  await ui.fill({ Block: '30', Washout: '30', 'Region attribute': 'city' });
  await ui.press('Save changes');
  await ui.sees('Make the washout shorter than a block');
  ui.expectRefusal(400);
  await ui.fill({ Washout: '5' });
  await ui.photograph('design-switchback');
  await ui.press('Save changes');
  await ui.sees('a block of 30 minutes in one city');

  await ui.open(`${experiments}/trial/edit`);
  await ui.page.getByLabel('Design').selectOption('Split test');
  await ui.page.getByRole('checkbox', { name: 'quarter' }).check();
  await ui.page.getByRole('checkbox', { name: 'Sticky' }).check();
  await ui.page.getByPlaceholder('None').fill('cart');
  await ui.sees('other has 60%, 40% is free');
  await ui.photograph('design-split');
  await ui.press('Save changes');
  await ui.press('Start');
  await ui.confirm('Start experiment');
  await ui.sees('10% is free. Units held out by quarter get the control.');
  expect(await ui.server.ok('GET', path)).toMatchObject({
    layer: 'cart',
    heldOutBy: ['quarter'],
    sticky: true,
    switchback: null,
  });

  await ui.open(`${experiments}/quarter`);
  await ui.sees(/5(\.0)?% of units, is kept out of trial/);
  expect(await ui.page.getByRole('button', { name: 'Pause' }).count()).toBe(0);
  await ui.photograph('design-holdout');
});
