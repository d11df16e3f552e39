import type { Config, ExperimentConfig } from '../src/index.js';

export const experiment = (changes: Partial<ExperimentConfig> = {}): ExperimentConfig => ({
  key: 'checkout',
  version: 3,
  status: 'running',
  public: false,
  unit: 'userId',
  audience: null,
  salt: 'checkout-button',
  run: 2,
  variants: [
    { key: 'control', value: 'Buy' },
    { key: 'bold', value: 'Buy now' },
  ],
  control: 'control',
  chosen: null,
  forced: [],
  allocations: [{ id: 1, from: 0, to: 10_000, boundaries: [5_000, 10_000] }],
  ...changes,
});

export const configOf = (...experiments: ExperimentConfig[]): Config => ({
  format: 1,
  experiments,
  decisions: [],
  segments: [],
});

/** Ids that fixtures/bucketing.json lists for the salt above, with their slots. */
export const inControl = { userId: '74606', slot: 4849 };
export const inBold = { userId: 'ac512b01-f18d-d1ee-d77c-96c0084f3dd6', slot: 4546 };
