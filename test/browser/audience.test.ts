import { useDashboard } from '../support/browser.js';

const ui = useDashboard();

test('profiles are imported and edited, and an attribute is declared', async () => {
  const { visit, project, publish, decide, ok } = await ui.project();
  await publish('rich', 'profile.score > 700');
  await visit('audience/profiles');
  await ui.choose('people.csv', 'userId,score,plan\nann,650,pro\nbob,720,free\n');
  await ui.press('Import profiles');
  await ui.sees('Imported 2 ids from 2 rows');
  await ui.sees('Stored: 2 by userId');
  await ui.fill({ Id: 'ann' });
  await ui.press('Look up');
  await ui.fill({ Attributes: '{"score": 800' });
  await ui.sees('Give a JSON object');
  await ui.fill({ Attributes: '{"score": 800}' });
  await ok('PATCH', 'profiles/userId/ann', { attributes: { city: 'Oslo' } });
  await ui.press('Save profile');
  await ui.sees('Oslo');
  await ui.photograph('profiles');
  expect((await ok('GET', 'profiles/userId/ann')).attributes).toEqual({ score: 800, city: 'Oslo' });
  expect((await decide('rich', { userId: 'ann' })).value).toBe(true);

  await ui.tab('Attributes');
  await ui.press('Declare profile.score');
  await ui.page.getByLabel('Sensitive').check();
  await ui.confirm('Save attribute');
  await ui.sees('It is declared');
  await ui.photograph('attributes');
  expect(await ui.server.ok('GET', `${project.path}/attributes`)).toMatchObject([
    { key: 'profile.score', type: 'number', sensitive: true },
  ]);
});

test('segments are made from a list and from a rule, and one in use cannot be deleted', async () => {
  const { visit, publish, decide, ok } = await ui.project();
  await visit('audience');
  await ui.follow('New segment');
  await ui.fill({ Key: 'testers' });
  await ui.page.getByLabel('A list of ids').check();
  await ui.press('Create segment');
  await ui.choose('testers.csv', 'userId\nann\nbob\n');
  await ui.press('Replace the list');
  await ui.sees('It holds 2 ids');
  await ui.photograph('segment-list');

  await ui.follow('Audience');
  await ui.follow('New segment');
  await ui.fill({ Key: 'early' });
  await ui.write('Condition', 'segment("testers") && country == "DE"');
  await ui.press('Write and');
  await ui.press('Create segment');
  await ui.sees('Nothing uses it yet');
  await publish('beta', 'segment("early")');
  const isIn = async (userId, country) => (await decide('beta', { userId, country })).value;
  expect([await isIn('ann', 'DE'), await isIn('cy', 'DE'), await isIn('ann', 'NL')]).toEqual([
    true,
    false,
    false,
  ]);

  await ui.write('Condition', 'segment("testers")');
  await ok('PUT', 'segments/early', {
    rule: 'segment("testers") and country == "DE"',
    description: 'Theirs',
  });
  await ui.press('Save and make it live');
  await ui.press('Make my change on top of theirs');
  ui.expectRefusal(409);
  await ui.sees('Saved.');
  expect(await ok('GET', 'segments/early')).toMatchObject({
    description: 'Theirs',
    rule: 'segment("testers")',
  });
  expect(await isIn('ann', 'NL')).toBe(true);

  await ui.press('Delete');
  await ui.press('Delete segment');
  await ui.sees('beta', ui.page.getByRole('dialog'));
  ui.expectRefusal(409);
  await ui.press('Cancel');
  await ui.follow('Audience');
  await ui.photograph('segments');
});

test("an experiment's audience is edited with the rule editor", async () => {
  const { visit, decide, ok } = await ui.project();
  await ok('POST', 'experiments', { key: 'copy', status: 'running', variants: [{ key: 'a' }, { key: 'b' }] });
  await visit('experiments/copy/edit');
  await ui.write('Who is eligible', 'country == "DE"');
  await ui.press('Save changes');
  await ui.sees('country == "DE"', ui.section('Design'));
  const reasonIn = async (country) => (await decide('copy', { userId: 'u', country })).reason;
  expect([await reasonIn('DE'), await reasonIn('FR')]).toEqual(['SPLIT', 'DEFAULT']);
});
