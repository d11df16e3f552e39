import { useDashboard } from '../support/browser.js';
import { dataOf } from '../support/datasets.js';

const ui = useDashboard();

test('a table is imported (F1) and joined to a new dataset, whose fields the catalogue finds', async () => {
  const { visit, project } = await ui.project();
  const data = dataOf(ui.server, project);
  await data.send({ event: 'Bought', userId: 'u1', properties: { sku: 'a', quantity: 2 } });
  await visit('data');
  await ui.press('Import a table');
  await ui.fill({ Name: 'products' });
  await ui.choose('products.csv', 'sku;price\na;12,50\n');
  await ui.press('Import table');
  await ui.sees('price was read with a decimal comma');
  await ui.confirm('Close');

  await ui.press('New dataset');
  await ui.fill({ Key: 'orders', 'Only the rows where': 'event == "Bought"' });
  await ui.press('Add a measure');
  await ui.fill({
    Name: 'revenue',
    Formula: 'sum(products.prize * properties.quantity)',
    Meaning: 'Before tax.',
  });
  await ui.press('Add a join');
  await ui.fill({ Dataset: 'products', 'Field here': 'properties.sku', 'Field there': 'sku' });
  await ui.fill({ Description: 'One row an order.' });
  await ui.press('Save dataset');
  await ui.sees('In the measure revenue of orders');
  ui.expectRefusal(400);
  await ui.photograph('dataset-editor');
  await ui.fill({ Formula: 'sum(products.price * properties.quantity)' });
  await ui.confirm('Save dataset');
  await ui.sees('It has the rows where');
  await ui.photograph('dataset');
  expect(await data.rows('from orders | measure revenue')).toEqual([[25]]);

  await ui.follow('Data');
  await ui.sees('Made from events');
  await ui.photograph('catalogue');
  await ui.fill({ 'Search fields': 'products price' });
  await ui.sees('dataset orders', ui.page.getByRole('row', { name: /^price in products/ }));
  await ui.follow('products');
  await ui.press('Delete table');
  await ui.press('Delete table');
  await ui.sees('The dataset "orders" would fail');
  ui.expectRefusal(409);
});
