import type { NewExperiment } from '../../core/experiment/definition.js';
import type { Metric } from '../../core/metric/definition.js';
import { normalDraw } from '../../core/random.js';

export interface Action {
  event: string;
  properties?: object;
}

/** An experiment, and how simulated users behave in it. */
export interface Story {
  experiment: NewExperiment;
  traffic?: {
    /** How many users ask for a decision, enrolled or not. */
    visitors: number;
    startedDaysAgo: number;
    stoppedDaysAgo?: number;
    /** What a user does after seeing a variant, or null if nothing of the visit is reported. */
    visit: (variant: string, random: () => number) => Action[] | null;
  };
}

export const metrics: Metric[] = [
  {
    key: 'search-success',
    name: 'search success',
    kind: 'conversion',
    event: 'Result Opened',
    direction: 'increase',
  },
  {
    key: 'purchase-rate',
    name: 'purchase rate',
    kind: 'conversion',
    event: 'Order Completed',
    direction: 'increase',
  },
  {
    key: 'revenue',
    kind: 'sum',
    event: 'Order Completed',
    value: 'properties.amount',
    direction: 'increase',
  },
  { key: 'sign-ups', kind: 'conversion', event: 'Signed Up', direction: 'increase' },
  {
    key: 'products-viewed',
    name: 'product views',
    kind: 'count',
    event: 'Product Viewed',
    direction: 'increase',
  },
];

function maybe(chance: number, event: string, random: () => number): Action[] {
  return random() < chance ? [{ event }] : [];
}

function maybeOrder(chance: number, random: () => number): Action[] {
  const amount = Math.round(4000 * Math.exp(normalDraw(random) / 2)) / 100;
  return maybe(chance, 'Order Completed', random).map((order) => ({ ...order, properties: { amount } }));
}

export const stories: Story[] = [
  {
    experiment: {
      key: 'free-shipping-banner',
      name: 'Free shipping banner',
      hypothesis: 'Saying how much is left to free shipping raises revenue.',
      variants: [
        { key: 'hidden', value: false },
        { key: 'shown', value: true },
      ],
      goals: ['revenue'],
    },
  },
  {
    experiment: {
      key: 'endless-scroll',
      name: 'Endless scroll',
      hypothesis: 'People view more products when the list has no pages.',
      variants: [{ key: 'pages' }, { key: 'endless' }],
      goals: ['products-viewed'],
    },
    traffic: {
      visitors: 2400,
      startedDaysAgo: 14,
      stoppedDaysAgo: 5,
      visit: (variant, random) =>
        Array.from({ length: 6 }, () =>
          maybe(variant === 'pages' ? 0.35 : 0.3, 'Product Viewed', random),
        ).flat(),
    },
  },
  {
    experiment: {
      key: 'short-sign-up',
      name: 'Short sign-up form',
      hypothesis: 'More people finish a form of two fields than one of six.',
      variants: [{ key: 'long' }, { key: 'short' }],
      goals: ['sign-ups'],
    },
    traffic: {
      visitors: 4000,
      startedDaysAgo: 10,
      // The short form fails to load for one user in four, before it reports its exposure.
      visit: (variant, random) =>
        variant === 'short' && random() < 0.25
          ? null
          : maybe(variant === 'short' ? 0.36 : 0.3, 'Signed Up', random),
    },
  },
  {
    experiment: {
      key: 'checkout-button',
      name: 'Checkout button',
      hypothesis: 'A more direct label leads to more orders.',
      variants: [
        { key: 'control', value: 'Buy' },
        { key: 'bold', value: 'Buy now' },
      ],
      goals: ['purchase-rate', 'revenue'],
      plan: { units: 12_000 },
    },
    traffic: {
      visitors: 5000,
      startedDaysAgo: 7,
      visit: (variant, random) => maybeOrder(variant === 'bold' ? 0.128 : 0.12, random),
    },
  },
  {
    experiment: {
      key: 'search-ranking',
      name: 'Search ranking',
      hypothesis:
        'With the new algorithm, more people find what they search for. 1% of users get each algorithm.',
      traffic: 2,
      variants: [{ key: 'old-algorithm' }, { key: 'new-algorithm' }],
      goals: ['search-success'],
    },
    traffic: {
      visitors: 300_000,
      startedDaysAgo: 14,
      visit: (variant, random) => maybe(variant === 'new-algorithm' ? 0.98 : 0.95, 'Result Opened', random),
    },
  },
];
