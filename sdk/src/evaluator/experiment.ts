import { SLOTS, saltSeed } from './bucketing.js';
import type { AllocationConfig, ExperimentConfig } from './config.js';
import type { Closure } from './rules/run.js';
import { prepareVariant, type Variant } from './variant.js';

/** An experiment's configuration, checked and indexed. It shares nothing with the object it was made from. */
export interface Experiment {
  key: string;
  version: number;
  status: ExperimentConfig['status'];
  unit: string;
  audience: Closure | undefined;
  seed: number;
  run: number;
  variants: Variant[];
  control: Variant;
  chosen: Variant;
  forced: Map<string, Variant> | undefined;
  dimensions: string[];
  allocations: AllocationConfig[];
}

const statuses: readonly ExperimentConfig['status'][] = ['draft', 'running', 'paused', 'stopped'];

function ensure(condition: unknown): asserts condition {
  if (!condition) throw new TypeError('Malformed experiment');
}

function ascends(numbers: number[]): boolean {
  return numbers.every((number, at) => Number.isInteger(number) && number >= (numbers[at - 1] ?? 0));
}

function prepareAllocation(
  { id, from, to, boundaries }: AllocationConfig,
  variants: number,
): AllocationConfig {
  ensure(Number.isInteger(id) && ascends([from, to, SLOTS]));
  ensure(boundaries.length === variants && ascends(boundaries) && boundaries.at(-1) === SLOTS);
  return { id, from, to, boundaries: [...boundaries] };
}

/** Throws when the entry is malformed. */
export function prepareExperiment(config: ExperimentConfig, audience: Closure | undefined): Experiment {
  const { key, version, status, unit, salt, run } = config;
  ensure(statuses.includes(status) && typeof unit === 'string' && typeof salt === 'string');
  ensure(Number.isInteger(version) && Number.isInteger(run));
  ensure(config.variants.every((variant) => typeof variant.key === 'string' && variant.value !== undefined));
  const variants = config.variants.map(prepareVariant);
  const named = (name: string): Variant => {
    const variant = variants.find((candidate) => candidate.key === name);
    ensure(variant);
    return variant;
  };
  const forced = config.forced.map((entry) => [entry.unit, named(entry.variant)] as const);
  return {
    key,
    version,
    status,
    unit,
    audience,
    seed: saltSeed(salt),
    run,
    variants,
    control: named(config.control),
    chosen: named(config.chosen ?? config.control),
    forced: forced.length > 0 ? new Map(forced) : undefined,
    dimensions: (config.dimensions ?? []).map(String),
    allocations: config.allocations.map((allocation) => prepareAllocation(allocation, variants.length)),
  };
}
