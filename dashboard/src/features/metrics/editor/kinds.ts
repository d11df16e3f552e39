import type { Metric } from '../metrics';

interface Kind {
  label: string;
  example: string;
  /** It is the share of units that do something. */
  isShare?: true;
  /** The label of the property that it needs. */
  property?: string;
  canCap?: true;
}

export const kinds: Record<Metric['kind'], Kind> = {
  conversion: {
    label: 'Conversion: whether a unit does it',
    example: 'Such as the share of users who buy.',
    isShare: true,
  },
  count: { label: 'Count: how often a unit does it', example: 'Such as searches per user.', canCap: true },
  sum: {
    label: 'Sum: a total for each unit',
    example: 'Such as revenue per user. Those who buy nothing count as 0.',
    property: 'Property to add up',
    canCap: true,
  },
  mean: {
    label: 'Mean: the average of an event',
    example: 'Such as the value of an order.',
    property: 'Property to average',
  },
  ratio: { label: 'Ratio: one total over another', example: 'Such as clicks per search.' },
  retention: {
    label: 'Retention: whether a unit comes back',
    example: 'Such as the share of users who open the app in their second week.',
    isShare: true,
  },
  quantile: {
    label: 'Quantile: a median or a percentile',
    example: 'Such as the time within which 95% of pages load.',
    property: 'Property to rank',
  },
  funnel: {
    label: 'Funnel: whether a unit takes steps in order',
    example: 'Such as the share of users who fill a cart, then pay.',
    isShare: true,
  },
};
