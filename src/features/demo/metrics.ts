import { type Metric, metricSchema } from '../../core/metric/definition.js';

const order = { event: 'Order Completed', oncePer: 'properties.order_id' };

export const metrics: Metric[] = metricSchema.array().parse([
  { key: 'search-success', name: 'search success', kind: 'conversion', event: 'Result Opened' },
  { key: 'sign-ups', kind: 'conversion', event: 'Signed Up' },
  { key: 'purchase-rate', name: 'purchase rate', kind: 'conversion', event: order.event },
  { key: 'revenue', kind: 'sum', ...order, value: 'properties.amount', cap: 99, serverOnly: true },
  { key: 'order-value', name: 'order value', kind: 'mean', ...order, value: 'properties.amount' },
  {
    key: 'repeat-orders',
    name: 'orders on days 4 to 7',
    kind: 'retention',
    event: order.event,
    after: '3d',
    window: '4d',
  },
  {
    key: 'large-orders',
    name: 'large orders',
    kind: 'count',
    ...order,
    filter: 'properties.amount >= 60',
  },
  { key: 'products-viewed', name: 'product views', kind: 'count', event: 'Product Viewed' },
  {
    key: 'load-time',
    name: 'load time in ms',
    kind: 'quantile',
    event: 'List Loaded',
    value: 'properties.ms',
    percentile: 95,
    direction: 'decrease',
  },
  {
    key: 'photo-to-cart',
    name: 'photo to cart',
    kind: 'funnel',
    steps: [{ event: 'Photo Opened' }, { event: 'Product Added' }],
  },
  {
    key: 'adds-per-photo',
    name: 'adds per photo',
    kind: 'ratio',
    numerator: { event: 'Product Added' },
    denominator: { event: 'Photo Opened' },
  },
]);
