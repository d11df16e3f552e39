import { type Config, createEvaluator, SLOTS } from '#evaluator';
import type { Experiment } from '@growthbook/growthbook';

/** Returns the value served to a user. */
export type Assign = (key: string, userId: string) => unknown;

export const arms = [
  { key: 'control', value: 'Buy', percent: 50 },
  { key: 'bold', value: 'Buy now', percent: 30 },
  { key: 'quiet', value: 'Continue', percent: 20 },
];

export function configFor(keys: string[]): Config {
  let total = 0;
  const boundaries = arms.map(({ percent }) => ((total += percent) * SLOTS) / 100);
  return {
    format: 1,
    decisions: [],
    segments: [],
    experiments: keys.map((key) => ({
      key,
      version: 1,
      status: 'running',
      public: false,
      unit: 'userId',
      salt: key,
      run: 1,
      variants: arms,
      control: 'control',
      chosen: null,
      forced: [],
      audience: null,
      dimensions: ['country', 'platform', 'device', 'browser', 'plan'],
      allocations: [{ id: 1, from: 0, to: SLOTS, boundaries }],
    })),
  };
}

function liftgate(keys: string[]): Promise<Assign> {
  const { decide } = createEvaluator(configFor(keys));
  return Promise.resolve((key, userId) => keep(decide(key, { userId }, '')).value);
}

/** Its rules are compiled to JavaScript, which is its default and its faster mode. */
async function flagd(keys: string[]): Promise<Assign> {
  const { FlagdCore } = await import('@openfeature/flagd-core');
  const flag = {
    state: 'ENABLED',
    variants: Object.fromEntries(arms.map(({ key, value }) => [key, value])),
    defaultVariant: 'control',
    targeting: { fractional: arms.map(({ key, percent }) => [key, percent]) },
  };
  const core = new FlagdCore();
  core.setConfigurations(JSON.stringify({ flags: Object.fromEntries(keys.map((key) => [key, flag])) }));
  return (key, targetingKey) => keep(core.resolveStringEvaluation(key, '', { targetingKey })).value;
}

/** In GrowthBook's terms. */
export function experimentsFor(keys: string[]): Map<string, Experiment<string>> {
  const variations = arms.map(({ value }) => value) as [string, string, ...string[]];
  let total = 0;
  const ranges = arms.map(({ percent }): [number, number] => [total / 100, (total += percent) / 100]);
  return new Map(keys.map((key) => [key, { key, variations, ranges, hashVersion: 1 }]));
}

/** One client for all users, inline experiments, no tracking callback, and the cheaper of its two hashes. */
async function growthbook(keys: string[]): Promise<Assign> {
  const { GrowthBookClient } = await import('@growthbook/growthbook');
  const client = new GrowthBookClient().initSync({ payload: {} });
  const experiments = experimentsFor(keys);
  return (key, id) => keep(client.runInlineExperiment(experiments.get(key)!, { attributes: { id } })).value;
}

const kept: { answer?: unknown } = {};

/** Stops the compiler from leaving out the parts of an answer that the loop does not read. */
export function keep<Answer>(answer: Answer): Answer {
  return (kept.answer = answer);
}

export const contenders = {
  Liftgate: liftgate,
  '@openfeature/flagd-core': flagd,
  '@growthbook/growthbook': growthbook,
};
