import { useDashboard } from '../support/browser.js';

const ui = useDashboard({ parameters: ['--demo'] });

beforeEach(() => ui.signIn());

test.each([
  ['Search ranking', 'search-ranking', 'Ship'],
  ['Checkout button', 'checkout-button', 'No verdict yet'],
  ['Short sign-up form', 'short-sign-up', 'Do not act'],
  ['Endless scroll', 'endless-scroll', 'Roll back'],
])('%s is labelled as simulated, and has its answer and charts', async (name, key, answer) => {
  await ui.open('/projects/demo/production/experiments');
  await ui.sees(answer, ui.page.getByRole('row', { name }));
  await ui.follow(name);
  await ui.sees(answer, ui.section('Answer'));
  await ui.sees('Simulated data.');
  await ui.section('Exposures over time').getByRole('img').locator('svg').waitFor();
  await ui.photograph(`demo-${key}`);
});

test('the list is searched through its URL', async () => {
  await ui.open('/projects/demo/production/experiments');
  await ui.sees('5 experiments: 3 running, 1 draft and 1 stopped.');
  await ui.sees('Roll back');
  await ui.photograph('demo-list');
  await ui.fill({ 'Search experiments': 'RANKING' });
  await ui.page.waitForURL(/RANKING/);
  await ui.page.reload();
  await ui.sees('Search ranking');
  expect(await ui.page.getByRole('table').getByRole('link').allInnerTexts()).toEqual(['Search ranking']);
  await ui.follow('Metrics');
  await ui.photograph('demo-metrics');
});

test('removing the demo leaves the real project', async () => {
  await ui.open('/');
  await ui.follow('Explore the demo');
  // An answer that is still on its way would be refused once the project is gone.
  for (const answer of ['Ship', 'No verdict yet', 'Do not act', 'Roll back'])
    await ui.sees(answer, ui.page.getByRole('table'));
  await ui.press('Remove demo');
  await ui.confirm('Remove demo');
  await ui.sees('Find out what a change really does');
  expect(await ui.page.getByText(/Explore the demo|Simulated data/).count()).toBe(0);
  expect(await ui.server.ok('GET', '/projects')).toEqual([expect.objectContaining({ simulated: false })]);
});
