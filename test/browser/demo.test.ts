import { useDashboard } from '../support/browser.js';

const ui = useDashboard({ parameters: ['--demo'] });

beforeEach(() => ui.signIn());

test.each([
  [
    'Picked for you',
    'picked-for-you',
    'Ship',
    {
      Answer: [/personal lifts revenue by .* No guardrail is hurt\. Ship it\./],
      Goals: ['Better', /saved \d\d% of the traffic/, 'is capped at'],
      Guardrails: ['Safe', 'Margin: 5%', 'amount per “Order Completed”'],
      'Exploratory metrics': [/\d units are still inside their window/],
    },
  ],
  [
    'Endless scroll',
    'endless-scroll',
    'Roll back',
    {
      Answer: [/endless raises load time in ms by .* although it lifts product views/],
      Goals: ['Better'],
      Guardrails: ['There is clear harm to load time in ms.', '95th percentile, lower is better', 'Harmed'],
    },
  ],
  [
    'Short sign-up form',
    'short-sign-up',
    'Do not act',
    { Answer: ['Safari'], Goals: ['Not to be trusted', 'No verdict'] },
  ],
  [
    'Rounded photos',
    'rounded-photos',
    'No difference',
    {
      Answer: ['Larger effects are ruled out.'],
      Goals: ['No clear change'],
      'Exploratory metrics': ['None shows a clear change.'],
    },
  ],
  ['Checkout button', 'checkout-button', 'No verdict yet', { Answer: ['Keep it running.'] }],
])('%s is labelled as simulated, and tells its story', async (name, key, answer, story) => {
  await ui.open('/projects/demo/production/experiments');
  await ui.sees(answer, ui.page.getByRole('row', { name }));
  await ui.follow(name);
  await ui.sees(answer, ui.section('Answer'));
  await ui.sees('Simulated data.');
  for (const [section, texts] of Object.entries(story))
    for (const text of texts) await ui.sees(text, ui.section(section));
  await ui.section('Exposures over time').getByRole('img').locator('svg').waitFor();
  await ui.photograph(`demo-${key}`);
});

test('the list is searched through its URL', async () => {
  await ui.open('/projects/demo/production/experiments');
  await ui.sees('7 experiments: 5 running, 1 draft and 1 stopped.');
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
  await ui.page
    .getByRole('table')
    .getByText(/\d units/)
    .nth(5)
    .waitFor();
  await ui.press('Remove demo');
  await ui.confirm('Remove demo');
  await ui.sees('Find out what a change really does');
  expect(await ui.page.getByText(/Explore the demo|Simulated data/).count()).toBe(0);
  expect(await ui.server.ok('GET', '/projects')).toEqual([expect.objectContaining({ simulated: false })]);
});
