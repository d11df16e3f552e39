import { useDashboard } from '../support/browser.js';
import { shoppers } from '../support/shoppers.js';
import { arm, metrics, Trial } from '../support/trial.js';

const ui = useDashboard({ variables: { LIFTGATE_REFRESH_SECONDS: '0.1' } });

async function openTrial(definition: object, items: Record<string, unknown>[], page = '') {
  const trial = await Trial.create(ui.server, definition, metrics.slice(0, 1));
  await trial.send(items);
  await ui.signIn();
  await ui.open(`/projects/${trial.project.key}/production/experiments/trial${page}`);
  return () => ui.server.ok('GET', trial.path);
}

test("the planner sizes a draft from the project's events, and fills its plan", async () => {
  const stored = await openTrial({ status: 'draft', varianceReduction: false }, shoppers(), '/edit');
  await ui.press('Work out the size');
  await ui.fill({ 'Smallest change worth finding': '50' });
  await ui.press('Work it out');
  await ui.sees('from 20.00% to 30.00%, takes 628 units and about 5 days', ui.section('Forecast'));
  await ui.photograph('planner');
  await ui.confirm('Plan for 628 units');
  await ui.press('Save changes');
  await ui.sees('628 units', ui.section('Design'));
  expect((await stored()).plan).toEqual({ units: 628 });

  await ui.press('Automate');
  await ui.press('Add a step');
  await ui.fill({ 'Time of step 1': '2099-03-01T09:00', 'Traffic of step 1': '50' });
  await ui.confirm('Save');
  await ui.sees('To come', ui.section('Automation'));
  expect((await stored()).ramp).toEqual([{ at: '2099-03-01T09:00:00.000Z', traffic: 50 }]);
});

test('shipping warns of a choice that the results do not back, then freezes them with the conclusion', async () => {
  const stored = await openTrial({}, [...arm('a', 300, 30), ...arm('b', 300, 120)]);
  await ui.press('Ship “b”');
  await ui.page.getByRole('radio', { name: 'a', exact: true }).check();
  await ui.fill({ Conclusion: 'Urgency <b>works</b>.' });
  await ui.press('Ship it');
  await ui.sees('The results recommend b, not a.');
  ui.expectRefusal(409);
  await ui.photograph('ship-warning');

  await ui.page.getByRole('radio', { name: 'b', exact: true }).check();
  await ui.confirm('Ship it');
  await ui.sees('owner@example.com shipped “b”', ui.section('Answer'));
  await ui.sees('Urgency <b>works</b>.', ui.section('Answer'));
  expect(await stored()).toMatchObject({ status: 'stopped', chosen: 'b' });
  await ui.follow('Experiments');
  await ui.sees('Shipped', ui.page.getByRole('table'));
});

test('an experiment that paused itself says why', async () => {
  const guarded = { goals: [], guardrails: ['bought'], pauseOnHarm: true };
  const stored = await openTrial(guarded, [...arm('a', 300, 150), ...arm('b', 300, 30)]);
  while ((await stored()).status !== 'paused') await ui.page.waitForTimeout(50);
  await ui.page.reload();
  await ui.sees(/It paused itself on .*b lowers bought by 80\.0%/, ui.section('Answer'));
});
