import { SIZES } from './data.js';
import { type BenchMetric, conditional, kinds, type Peer } from './queries.js';

export interface Case {
  /** Of its experiment. */
  key: string;
  title: string;
  metrics: BenchMetric[];
  varianceReduction: boolean;
  /** Asks for a breakdown by this attribute. */
  by?: string;
  peer: Peer;
  targets?: { first: number; refresh: number };
}

const tenMetrics: BenchMetric[] = [
  { key: 'bought', kind: 'conversion', event: 'Order Completed' },
  { key: 'signed-up', kind: 'conversion', event: 'Signed Up' },
  { key: 'added', kind: 'conversion', event: 'Product Added' },
  { key: 'shared', kind: 'conversion', event: 'Product Shared' },
  { key: 'views', kind: 'count', event: 'Product Viewed' },
  { key: 'searches', kind: 'count', event: 'Products Searched' },
  { key: 'additions', kind: 'count', event: 'Product Added' },
  { key: 'revenue', kind: 'sum', event: 'Order Completed', value: 'properties.amount' },
  { key: 'items', kind: 'sum', event: 'Order Completed', value: 'properties.items' },
  { key: 'watched', kind: 'sum', event: 'Video Watched', value: 'properties.seconds' },
];

function ofTen(key: string, title: string, options: Partial<Case>): Case {
  const { varianceReduction = false, by } = options;
  const peer = conditional(tenMetrics, varianceReduction, by);
  return { key, title, metrics: tenMetrics, varianceReduction, peer, ...options };
}

export function casesOf(units: number): Case[] {
  const targets = units >= SIZES.usual ? { first: 2.5, refresh: 10 } : undefined;
  const main = [
    ofTen('plain', '10 metrics', { targets }),
    ofTen('reduced', '10 metrics with variance reduction', { targets, varianceReduction: true }),
  ];
  if (units > SIZES.usual || units <= SIZES.small) return main;
  return [
    ...main,
    ofTen('split', '10 metrics by plan', { by: 'plan' }),
    ...kinds.map(({ title, metric, peer }) => ({
      key: metric.key,
      title,
      metrics: [metric],
      varianceReduction: false,
      peer,
    })),
  ];
}
