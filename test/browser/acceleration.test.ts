import { useDashboard } from '../support/browser.js';
import { randomQueries } from '../support/random-queries.js';

const ui = useDashboard();

test("the page shows each roll-up's cost and saving", async () => {
  const { key, environment, serverKey } = await ui.server.project();
  await ui.signIn();
  await ui.open(`/projects/${key}/production/settings/acceleration`);
  await ui.press('Plan now');
  await ui.page.getByText('The planner last ran just now.').waitFor();
  await ui.page.getByText('No roll-ups').waitFor();

  const batch = randomQueries(1)
    .events(300)
    .map(({ time, ...rest }) => ({ ...rest, type: 'track', timestamp: time }));
  await ui.server.request('POST', '/v1/batch', serverKey, { batch });
  const request = { pipeline: 'from events | by event measure sum(properties.amount)', cache: false };
  await ui.server.ok('POST', `${environment}/queries`, request);
  await ui.server.ok('POST', `${environment}/acceleration/plan`, { fastMs: 0 });
  await ui.server.ok('POST', `${environment}/queries`, request);

  await ui.page.reload();
  const row = ui.page.getByRole('row', { name: /Counts, and totals of properties.amount, by day, event/ });
  expect(await row.innerText()).toMatch(/Made of 300 rows of events.*\d kB.*1 use, last/s);
  await ui.page.getByText(/^1 roll-up has saved an estimated/).waitFor();
  await ui.photograph('acceleration');
});
