import { readFileSync } from 'node:fs';
import { useDashboard } from '../support/browser.js';
import { arm, exposure, Trial } from '../support/trial.js';

const ui = useDashboard();

const from = (country: string | undefined, plan: string) => ({ attributes: { country, plan } });
const tab = (name: string) => ui.page.getByRole('tab', { name }).click();

async function open(items: Parameters<Trial['send']>[0]): Promise<Trial> {
  const trial = await Trial.create(ui.server);
  await trial.send(items);
  await ui.signIn();
  await ui.open(`/projects/${trial.project.key}/production/experiments/trial`);
  return trial;
}

test('a breakdown shows where the effect is, and keeps its attribute in the URL', async () => {
  const timestamp = new Date(Date.now() - 3.5 * 86_400_000).toISOString();
  await open(
    [
      ...arm('a', 300, 60, 'de-a', from('DE', 'free')),
      ...arm('b', 300, 210, 'de-b', from('DE', 'free')),
      ...arm('a', 200, 40, 'fr-a', from('<b>FR</b>', 'pro')),
      ...arm('b', 200, 40, 'fr-b', from('<b>FR</b>', 'pro')),
      ...arm('a', 3, 1, 'none', from(undefined, 'pro')),
    ].map((item) => ({ ...item, timestamp })),
  );
  await tab('Breakdown');
  const breakdown = ui.section('Breakdown');
  await ui.sees('differs by country', breakdown);
  expect(await breakdown.locator('tbody tr').allTextContents()).toEqual([
    expect.stringMatching(/^DE600 units20.00%.*70.00%.*\+250.0%.*Better/),
    expect.stringMatching(/^<b>FR<\/b>400 units.*No clear change/),
    expect.stringMatching(/^No country3 units.*No verdict/),
  ]);
  await ui.photograph('breakdown');

  await ui.page.getByLabel('Break down by').selectOption('plan');
  await ui.page.waitForURL(/by=plan/);
  await ui.page.reload();
  await ui.sees('403 units', breakdown.getByRole('row', { name: /^pro/ }));

  await tab('By day');
  await ui.sees('b is better on day 1.');
  await ui.section('Lift by days since exposure').getByRole('img').locator('svg').waitFor();
  await tab('Other experiments');
  await ui.sees('No other experiment has had units in common with this one.');

  await tab('SQL and export');
  await ui.sees('liftgate analyze trial-run-1-units.csv');
  await ui.sees('FROM "exposures"', ui.section('SQL'));
  const [download] = await Promise.all([ui.page.waitForEvent('download'), ui.follow('Units (CSV)')]);
  expect(download.suggestedFilename()).toBe('trial-run-1-units.csv');
  expect(
    readFileSync(await download.path(), 'utf8')
      .trim()
      .split('\n'),
  ).toHaveLength(1 + 1003);
});

test('a broken split leads to the rows that cause it, and placeholder ids show among the events', async () => {
  await open([
    ...['a', 'b'].flatMap((variant) => arm(variant, 400, 0, `de-${variant}`, from('DE', 'free'))),
    ...arm('a', 300, 0, 'pro', from('DE', 'pro')),
    exposure('undefined', 'a'),
  ]);
  await ui.sees('The mismatch comes from the units that have plan "pro"');
  await ui.press('Break down by plan');
  await ui.sees('not split as the weights say', ui.section('Breakdown').getByRole('row', { name: /^pro/ }));
  await ui.follow('Events');
  await ui.sees('“undefined” in 1 event');
});
