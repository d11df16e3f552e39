import { execSync } from 'node:child_process';
import { useDashboard } from '../support/browser.js';

const ui = useDashboard();

const offer = (least: number) => `if profile.score >= ${least} then "plus"\nelse "basic"\n`;

test('a rule is edited, backtested, published and rolled back', async () => {
  const { visit, publish, decide, ok } = await ui.project();
  await publish('offer', offer(700), { name: 'Loan offer' });
  for (let user = 0; user < 10; user++) {
    await ok('PUT', `profiles/userId/u${user}`, { attributes: { score: 400 + 50 * user } });
    await decide('offer', { userId: `u${user}` });
  }
  const answer = async () => await decide('offer', { userId: 'u4' });

  await visit('decisions');
  await ui.follow('Loan offer');
  await ui.write('Rules', 'if profile.score   >= 600 then \'plus\' else "basic"');
  await ui.sees('1 error to mend.');
  await ui.page.locator('.cm-lintRange-error').waitFor();
  await ui.photograph('rule-error');
  await ui.press('Write "plus"');
  await ui.sees('It answers text, and has no errors.');
  // A check that came later would disable the answer's button for a moment, and could swallow the click.
  await Promise.all([ui.page.waitForResponse(/\/check$/), ui.press('Format')]);

  await ui.fill({ userId: 'u4' });
  await ui.press('Get the answer');
  await ui.sees('The answer is "plus"');
  await ui.sees('profile.score = 600', ui.page.getByRole('group', { name: 'Trace' }));
  await ui.press('Save as example');
  await ui.fill({ Name: 'At the threshold' });
  await ui.confirm('Add example');
  await ui.sees('1 of 1 pass.');
  await ui.photograph('rule-editor');

  await ui.press('Review changes');
  // Of the scores 400, 450 and so on to 850, 600 and 650 cross over.
  await ui.sees('20% of 10 requests change, basic to plus.');
  const diff = ui.section('Changes').getByRole('group', { name: 'Rules' });
  expect(await diff.getByRole('deletion').allInnerTexts()).toEqual(['if profile.score >= 700 then "plus"']);
  expect(await diff.getByRole('insertion').allInnerTexts()).toEqual(['if profile.score >= 600 then "plus"']);
  await ui.photograph('review');
  expect(await answer()).toMatchObject({ value: 'basic', version: 1 });

  await ui.press('Publish');
  await ui.fill({ Note: 'A lower bar' });
  await ui.confirm('Publish version 2');
  await ui.sees('A lower bar', ui.section('Version 2'));
  await ui.photograph('history');
  expect(await answer()).toMatchObject({ value: 'plus', version: 2 });
  expect((await ok('GET', 'decisions/offer')).live.examples).toEqual([
    { name: 'At the threshold', context: { userId: 'u4' }, profile: { score: 600 }, expect: 'plus' },
  ]);

  await ui.page.getByRole('button', { name: /^Version 1/ }).click();
  await ui.press('Roll back to this');
  await ui.sees(/change, plus to basic/);
  await ui.confirm('Roll back');
  await ui.section('Version 3').waitFor();
  expect(await answer()).toMatchObject({ value: 'basic', version: 3 });
});

test('a new flag ends in a call that works, and can be switched off, promoted and deleted', async () => {
  const { visit, project, decide, api } = await ui.project();
  await ui.server.ok('POST', `${project.path}/environments`, { key: 'staging' });
  await visit('decisions');
  await ui.follow('Create your first decision');
  await ui.fill({ Name: 'New search', 'Share that gets true': '100' });
  await ui.photograph('new-decision');
  await ui.press('Save and set up');
  await ui.press('Create a server key and fill it in');
  await ui.sees('Copy it now');
  await ui.photograph('decision-setup');
  const snippet = await ui.page.getByRole('group', { name: 'Snippet' }).innerText();
  const call = () => JSON.parse(execSync(snippet, { encoding: 'utf8', stdio: 'pipe' })).value;
  expect(call()).toBe(false);

  await ui.tab('Settings');
  await ui.page.getByLabel('Public').check();
  await ui.photograph('decision-settings');
  await ui.publish(1);
  expect(call()).toBe(true);
  expect((await decide('new-search', { userId: 'u' }, false, project.clientKey)).value).toBe(true);

  await ui.press('Switch off new-search');
  await ui.confirm('Switch off');
  expect(await decide('new-search', { userId: 'u' }, true)).toMatchObject({
    value: false,
    reason: 'DISABLED',
  });

  await ui.press('Promote');
  await ui.confirm('Copy and review');
  await ui.sees('Promoted from version 1 in production');
  await ui.press('Delete');
  await ui.confirm('Delete decision');
  await ui.sees('Create your first decision');
  expect((await api('GET', 'decisions/new-search')).status).toBe(200);
});

test('the editor completes attributes and segments, and a failing example blocks publishing', async () => {
  const { visit, project, publish, ok } = await ui.project();
  await ui.server.ok('PUT', `${project.path}/attributes`, { key: 'profile.credit_score', type: 'number' });
  await ok('POST', 'segments', { key: 'verified', rule: 'has(email)' });
  await publish('offer', '"basic"', {
    examples: [{ name: 'Rich', profile: { credit_score: 800 }, context: { email: 'a' }, expect: 'basic' }],
  });
  await visit('decisions/offer');
  const { keyboard } = ui.page;
  const complete = async (typed: string, name: RegExp) => {
    await keyboard.type(typed);
    await ui.page.getByRole('option', { name }).click();
  };
  await ui.write('Rules', 'if ');
  await complete('profile.cr', /credit_score/);
  await complete(' > 700 and segm', /^segment/);
  await complete('', /verified/);
  await keyboard.press('End');
  await keyboard.type(' then "gold" else "basic"');
  await ui.sees('Rich expects "basic", but gets "gold"');
  expect(await ui.editor('Rules').innerText()).toBe(
    'if profile.credit_score > 700 and segment("verified") then "gold" else "basic"',
  );

  await ui.press('Review changes');
  await ui.sees('It cannot be published');
  expect(await ui.page.getByRole('button', { name: 'Publish' }).isDisabled()).toBe(true);
  await ui.tab('Rules');
  await ui.press('Expect the new answer');
  await ui.press('Review changes');
  await ui.press('Publish');
  await ui.page.getByLabel('Publish it later').check();
  await ui.fill({ When: '2099-03-01T09:30' });
  await ui.confirm('Schedule');
  await ui.sees('This draft is scheduled');
  expect(await ok('GET', 'decisions/offer')).toMatchObject({
    version: 1,
    drafts: [{ publishAt: '2099-03-01T09:30:00.000Z' }],
  });
});

test('typed text outlasts a reload, a colleague in the same draft, and a conflict', async () => {
  const { visit, publish, ok, decide } = await ui.project();
  await publish('discount', '10');
  await visit('decisions/discount');
  await ui.write('Rules', '15');
  await ui.page.reload();
  await ui.sees('Unsaved changes');
  expect(await ui.editor('Rules').innerText()).toBe('15');
  await ui.press('Save draft');
  await ui.sees('Saved by Owner');

  const [{ id }] = (await ok('GET', 'decisions/discount')).drafts;
  await ui.write('Rules', '20');
  await ok('PATCH', `decisions/discount/drafts/${id}`, { description: 'Theirs' });
  await ui.press('Save draft');
  await ui.sees('saved this draft while you were editing');
  ui.expectRefusal(409);
  await ok('PATCH', 'decisions/discount', { rules: '0', note: 'Stop the discount' });
  await ok('PUT', 'decisions/discount/switch', { enabled: false });
  await ui.press('Save mine on top');
  await ui.sees(/changed the rules in version 2.*Stop the discount/);
  await ui.press('Review changes');
  await ui.sees('The rules have no errors.');
  expect(await ui.page.getByRole('button', { name: 'Publish' }).isDisabled()).toBe(true);
  await ui.photograph('conflict');

  await ui.press('Keep the draft as it is');
  await ui.press('Publish');
  await ui.confirm('Publish version 3');
  expect((await ok('GET', 'decisions/discount')).live).toMatchObject({ rules: '20', description: 'Theirs' });
  expect((await decide('discount')).reason).toBe('DISABLED');
});

test('edits to a draft that a colleague has taken over or discarded end up in another draft', async () => {
  const { visit, publish, ok } = await ui.project();
  await publish('discount', '10');
  const first = await ok('POST', 'decisions/discount/drafts', { rules: '11', name: 'Spring' });
  await visit(`decisions/discount?draft=${first.id}`);
  await ui.write('Rules', '12');
  await ok('PATCH', `decisions/discount/drafts/${first.id}`, { rules: '13' });
  await ui.page.reload();
  await ui.press('Save mine as another draft');
  await ui.sees('Saved by Owner');
  const drafts = async () => {
    const listed = (await ok('GET', 'decisions/discount')).drafts.sort((a, b) => a.id - b.id);
    return Promise.all(listed.map(({ id }) => ok('GET', `decisions/discount/drafts/${id}`)));
  };
  const both = await drafts();
  expect(both).toMatchObject([{ content: { rules: '13' } }, { content: { rules: '12', name: 'Spring' } }]);

  await ui.write('Rules', '14');
  await ok('DELETE', `decisions/discount/drafts/${both[1].id}`);
  await ui.press('Save draft');
  await ui.sees('was published or discarded in the meantime');
  ui.expectRefusal(404);
  await ui.press('Save draft');
  await ui.sees('Saved by Owner');
  expect((await drafts()).map(({ content }) => content.rules)).toEqual(['13', '14']);
});

test('the log shows hits, and replays an audited call after its profile has changed', async () => {
  const { visit, publish, decide, ok } = await ui.project();
  await publish('offer', offer(700), { audited: true });
  await ok('PUT', 'profiles/userId/ann', { attributes: { score: 710 } });
  for (const userId of ['ann', 'bob', 'cy', 'di']) await decide('offer', { userId });
  await ok('PUT', 'profiles/userId/ann', { attributes: { score: 100 } });
  await visit('decisions/offer/log');
  await ui.sees('25%', ui.section('Hits').getByRole('row', { name: 'Branch 1' }));
  await ui.fill({ "Unit's id": 'ann' });
  await ui.press('Look up');
  await ui.section('Audited calls').getByText('bob').waitFor({ state: 'detached' });
  await ui.photograph('log');
  await ui.press('Replay');
  await ui.sees('The answer is "plus"');
  await ui.sees('710', ui.page.getByRole('dialog'));
});
