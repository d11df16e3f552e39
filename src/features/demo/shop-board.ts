import { boardSchema } from '../../core/board/definition.js';
import { datasetSchema } from '../../core/dataset/definition.js';

export const orders = datasetSchema.parse({
  key: 'orders',
  description: 'One row for each completed order.',
  from: 'events',
  filter: 'event == "Order Completed"',
  dimensions: [
    { key: 'amount', formula: 'number(properties.amount)', description: 'What was paid.' },
    { key: 'country', formula: 'context.country' },
    { key: 'size', formula: 'if amount >= 60 then "large" else if amount >= 30 then "medium" else "small"' },
  ],
  measures: [
    { key: 'revenue', formula: 'sum(amount)' },
    { key: 'buyers', formula: 'distinct(userId)' },
    { key: 'order_value', formula: 'sum(amount) / count()', description: 'The average order.' },
  ],
});

function tile(title: string, kind: string, dataset: string, stages: string, width = 6): object {
  return {
    key: title.toLowerCase().replaceAll(' ', '-'),
    title,
    pipeline: `from ${dataset}\n| during last 30 days\n| ${stages}`,
    chart: { kind },
    width,
    height: kind === 'number' ? 2 : 4,
  };
}

export const shopBoard = boardSchema.parse({
  key: 'shop',
  name: 'Shop',
  description: 'Orders and the way to them, over the last 30 days.',
  rangeFilter: true,
  filters: [{ key: 'size', label: 'Order size', dataset: 'orders', field: 'size' }],
  tiles: [
    tile('Revenue', 'number', 'orders', 'measure revenue', 4),
    tile('Buyers', 'number', 'orders', 'measure buyers', 4),
    tile('Average order', 'number', 'orders', 'measure order_value', 4),
    tile('Revenue by day', 'line', 'orders', 'by day(time) measure revenue'),
    tile('Order amounts', 'histogram', 'orders', 'histogram(amount, bins = 20)'),
    tile('Photo to cart', 'funnel', 'events', 'funnel("Photo Opened", "Product Added", within = days(1))'),
    tile('Orders by size', 'bar', 'orders', 'by size measure orders = count()\n| sort orders desc'),
  ],
});
