import { readFileSync } from 'node:fs';
import { useDashboard } from '../support/browser.js';

const ui = useDashboard();

const group = (name: string, within = ui.page.getByRole('main')) =>
  within.getByRole('group', { name, exact: true });
const cell = (name: string) => ui.page.getByRole('textbox', { name, exact: true });
const focused = () => ui.page.locator(':focus').getAttribute('aria-label');

async function paste(text: string) {
  await ui.page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await ui.page.evaluate(`navigator.clipboard.writeText(${JSON.stringify(text)})`);
  await ui.page.keyboard.press('ControlOrMeta+V');
}

test('the form writes rules, and keeps what it cannot show', async () => {
  const { visit, publish, decide, ok } = await ui.project();
  await ok('POST', 'segments', { key: 'staff', rule: 'team == "core"' });
  await publish(
    'offer',
    'let total = price * count\n\nif total / 2 > 50 then "bulk" // since March\nelse "basic"',
  );
  await visit('decisions/offer?view=form');
  expect(await group('Branch 1').getByLabel('Condition as text').inputValue()).toBe('total / 2 > 50');

  await ui.press('Add a branch');
  const branch = group('Branch 2');
  await ui.fill({ Attribute: 'country', Value: 'FR', Result: 'export' }, branch);
  await branch.getByLabel('Operator').selectOption('is not');
  await branch.getByRole('button', { name: 'Add a condition' }).click();
  await ui.page.getByRole('menuitem', { name: 'A segment' }).click();
  await branch.getByLabel('Join').selectOption('any of these');
  await ui.press('Add a branch');
  await ui.fill({ Attribute: 'team', Result: 'nobody' }, group('Branch 3'));
  await group('Branch 3').getByLabel('Operator').selectOption('is one of');
  await group('Branch 3').getByRole('button', { name: 'Move up' }).click();
  await ui.sees('can never be reached');
  await ui.photograph('rule-form');
  await ui.publish(2);

  expect((await ok('GET', 'decisions/offer')).live.rules.split('\n')).toEqual([
    'let total = price * count',
    '',
    '// since March',
    'if total / 2 > 50 then "bulk"',
    'else if team in [] then "nobody"',
    'else if (not has(country) or country != "FR") or segment("staff") then "export"',
    'else "basic"',
    '',
  ]);
  const contexts = [{}, { country: 'DE' }, { country: 'FR', team: '' }, { country: 'FR', team: 'core' }];
  const answers = await Promise.all(contexts.map(async (context) => (await decide('offer', context)).value));
  expect(answers).toEqual(['export', 'export', 'basic', 'export']);
});

test('long rules are folded in the form, and json-rules-engine rules can take their place', async () => {
  const { visit, publish, decide } = await ui.project();
  const branches = Array.from({ length: 12 }, (_, at) => `if zip == "1000${at}" then ${at} else `);
  await publish('zone', `${branches.join('\n')}-1`, { type: 'json' });
  await visit('decisions/zone?view=form');
  await ui.page.getByRole('button', { name: /^11\. / }).click();
  await ui.fill({ Value: '20095' }, group('Branch 11'));
  await ui.publish(2);
  expect((await decide('zone', { zip: '20095' })).value).toBe(10);

  await ui.tab('Rules');
  await ui.press('Import');
  const conditions = { all: [{ fact: 'age', operator: 'greaterThan', value: 17 }] };
  await ui.choose('rules.json', JSON.stringify([{ conditions, event: { type: 'adult' } }]));
  await ui.confirm('Replace with the file');
  await ui.publish(3);
  expect((await decide('zone', { age: 18 })).value).toEqual([{ type: 'adult' }]);
});

test('a table is imported, edited by keyboard and by pasting, and exported', async () => {
  const { visit, decide } = await ui.project();
  const { keyboard } = ui.page;
  await visit('new-decision');
  await ui.fill({ Name: 'Discount' });
  await ui.page.getByRole('radio', { name: 'A file' }).click();
  await ui.choose('discount.csv', Buffer.from('when city,then discount\nKöln,1\n', 'latin1'));
  await ui.press('Save and set up');
  await ui.sees('is not UTF-8 text');
  await ui.choose('discount2.csv', '\ufeffwhen country;when seats;then discount\r\nDE;;10\r\nDE;>= 5;20\r\n');
  await ui.press('Save and set up');
  await ui.follow('Edit the table');

  await cell('Default, discount').fill('0');
  await ui
    .section('Coverage')
    .getByRole('listitem')
    .filter({ hasText: 'Row 2 can never be reached' })
    .getByRole('link')
    .click();
  await ui.sees('The answer is 10');
  await cell('Row 2, country').click();
  await keyboard.press('Alt+ArrowUp');
  await keyboard.press('ArrowRight');
  expect(await focused()).toBe('Row 1, seats');
  await ui.sees('The answer is 20');
  await ui.fill({ seats: '4' });
  await ui.press('Get the answer');
  await ui.sees('The answer is 10');

  await ui.press('Add a row');
  await paste('FR\t1\t2\t3\t4\n');
  await ui.sees('there is room for 4 columns');
  await paste('FR, IT\tover 5\t5\r\nUS\t\t7\tAsked for by sales\r\n');
  await ui.sees('Write a range as');
  expect(await cell('Row 3, seats').getAttribute('aria-invalid')).toBe('true');
  await ui.photograph('table');
  await ui.press('Row 3, seats:');
  await keyboard.type('> 5');

  await ui.press('Column 2');
  await ui.page.getByRole('menuitem', { name: 'Delete column' }).click();
  await ui.press('Undo');
  await ui.press('Column 2');
  await ui.page.getByRole('menuitem', { name: 'Move left' }).click();
  const [download] = await Promise.all([ui.page.waitForEvent('download'), ui.press('Export CSV')]);
  expect(readFileSync(await download.path(), 'utf8')).toMatch(
    /when seats,when country,then discount[^]*> 5,"FR, IT",5/,
  );

  await ui.publish(1);
  const contexts = [
    { country: 'DE', seats: 5 },
    { country: 'DE' },
    { country: 'IT', seats: 6 },
    { country: 'US' },
    {},
  ];
  const answers = await Promise.all(
    contexts.map(async (context) => (await decide('discount', context)).value),
  );
  expect(answers).toEqual([20, 10, 5, 7, 0]);
});

test('a table of 10,000 rows draws only those in view, and its last row can be changed', async () => {
  const { visit, ok, decide } = await ui.project();
  const rows = Array.from({ length: 10_000 }, (_, at) => ({ when: [`sku-${at}`], then: [String(at)] }));
  const table = { hit: 'first', inputs: ['sku'], outputs: ['price'], rows, otherwise: ['0'] };
  await ok('POST', 'decisions', { key: 'price', table, publish: true });
  await visit('decisions/price');
  await cell('Row 1, price').click();
  await ui.page.keyboard.press('ControlOrMeta+ArrowDown');
  expect(await focused()).toBe('Row 10000, price');
  await ui.page.keyboard.type('1234');
  await cell('Row 9995, sku').waitFor();
  expect(await ui.page.getByRole('row').count()).toBeLessThan(40);
  await ui.fill({ 'Find a row': 'SKU-4321' });
  await ui.page.keyboard.press('Enter');
  expect(await focused()).toBe('Row 4322, sku');
  await ui.publish(2);
  expect((await decide('price', { sku: 'sku-9999' })).value).toBe(1234);
});
