import { useDashboard } from '../support/browser.js';
import { arm, Trial } from '../support/trial.js';

const ui = useDashboard();

async function openTrial(definition = {}) {
  const trial = await Trial.create(ui.server, definition);
  await ui.signIn();
  await ui.open(`/projects/${trial.project.key}/production/experiments/trial`);
  return { trial, stored: () => ui.server.ok('GET', trial.path) };
}

const uneven = [
  { key: 'a', weight: 90 },
  { key: 'b', weight: 10 },
];

test('new weights go to added traffic, and with none to add a restart is offered', async () => {
  const { stored } = await openTrial({ traffic: 20, variants: uneven });
  await ui.press('Traffic');
  await ui.fill({ Traffic: '60', a: '50', b: '50' });
  await ui.confirm('Save');
  await ui.sees('60% of traffic');
  expect((await stored()).runs).toHaveLength(1);

  await ui.press('Traffic');
  await ui.fill({ a: '30', b: '70' });
  await ui.press('Save');
  await ui.sees('This needs a restart');
  ui.expectRefusal(409);
  await ui.photograph('restart-offer');
  await ui.confirm('Restart with these changes');
  await ui.page.getByRole('combobox', { name: 'Run' }).waitFor();
  await ui.photograph('restarted');
  expect(await stored()).toMatchObject({ variants: [{ weight: 30 }, { weight: 70 }], runs: [{}, {}] });
});

test('it pauses, resumes and restarts, and the earlier run keeps its results', async () => {
  const { trial, stored } = await openTrial();
  await trial.send([...arm('a', 200, 20), ...arm('b', 200, 60)]);
  await ui.press('Pause');
  await ui.confirm('Pause experiment');
  await ui.sees('Everyone gets “a”');
  await ui.sees('This run is paused');
  await ui.sees(/^Run 1, since/);
  await ui.photograph('paused');
  expect((await stored()).status).toBe('paused');
  await ui.press('Resume');
  await ui.confirm('Resume experiment');
  await ui.press('Restart');
  await ui.confirm('Restart experiment');
  await ui.sees('Nothing to compare yet');
  await ui.page.getByRole('combobox', { name: 'Run' }).selectOption('1');
  await ui.sees('30.00%', ui.section('Goals'));
});

test("an edit shows a fault at its field, and keeps a colleague's change", async () => {
  const { trial, stored } = await openTrial();
  await ui.follow('Edit');
  await ui.fill({ Name: 'Renamed', Traffic: '150' });
  await ui.press('Save changes');
  await ui.page.locator('[aria-invalid=true]:focus').waitFor();
  ui.expectRefusal(400);
  await ui.photograph('edit');

  await trial.edit({ hypothesis: 'Theirs' });
  await ui.fill({ Traffic: '100' });
  await ui.press('Save changes');
  await ui.press('Make my change on top of theirs');
  await ui.page.getByRole('heading', { name: 'Renamed', exact: true }).waitFor();
  ui.expectRefusal(409);
  expect(await stored()).toMatchObject({ name: 'Renamed', hypothesis: 'Theirs', traffic: 100 });
});

test('a draft can be deleted', async () => {
  const { trial } = await openTrial({ status: 'draft' });
  await ui.press('Delete');
  await ui.confirm('Delete draft');
  await ui.sees('Create your first experiment');
  expect((await ui.server.api('GET', trial.path)).status).toBe(404);
});
