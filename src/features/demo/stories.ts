import type { NewExperiment } from '../../core/experiment/definition.js';
import { around, habitualOrders, maybe, maybeOrder, repeated, type Visit } from './visits.js';

/** An experiment, and how simulated users behave in it. */
export interface Story {
  experiment: NewExperiment;
  traffic?: {
    /** Stories with the same crowd share their visitors. */
    crowd?: string;
    /** How many users ask for a decision, enrolled or not. */
    visitors: number;
    startedDaysAgo: number;
    stoppedDaysAgo?: number;
    visit: Visit;
  };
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
      guardrails: [{ metric: 'load-time', margin: 10 }],
    },
    traffic: {
      visitors: 2000,
      startedDaysAgo: 14,
      stoppedDaysAgo: 5,
      visit: (variant, random) => [
        {
          event: 'List Loaded',
          properties: { ms: Math.round(around(variant === 'pages' ? 600 : 850, 0.35, random)) },
        },
        ...repeated(4, () => maybe(variant === 'pages' ? 0.3 : 0.38, 'Product Viewed', random)),
      ],
    },
  },
  {
    experiment: {
      key: 'rounded-photos',
      name: 'Rounded photos',
      hypothesis: 'Softer corners on product photos lead more people to the cart.',
      variants: [{ key: 'square' }, { key: 'rounded' }],
      goals: ['photo-to-cart'],
      exploratory: ['adds-per-photo'],
      plan: { units: 3000 },
    },
    traffic: {
      crowd: 'shop',
      visitors: 3000,
      startedDaysAgo: 12,
      visit: (_variant, random) =>
        maybe(0.7, 'Photo Opened', random).flatMap((opened) => [
          opened,
          ...maybe(0.6, 'Product Added', random),
        ]),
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
      // In Safari the short form mostly fails to load, before it reports its exposure.
      visit: (variant, random, { browser }) =>
        variant === 'short' && browser === 'Safari' && random() < 0.9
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
  {
    experiment: {
      key: 'picked-for-you',
      name: 'Picked for you',
      hypothesis: 'Customers order more when the home page shows products like those that they bought.',
      variants: [{ key: 'bestsellers' }, { key: 'personal' }],
      goals: ['revenue'],
      guardrails: [{ metric: 'order-value', margin: 5 }],
      exploratory: ['repeat-orders', 'large-orders'],
      plan: { units: 6000 },
    },
    traffic: {
      crowd: 'shop',
      visitors: 4000,
      startedDaysAgo: 28,
      visit: (variant, random, { device }) =>
        habitualOrders(variant === 'personal' && device === 'mobile' ? 0.25 : 0, random),
    },
  },
];
