import { SLOTS, saltSeed } from './bucketing.js';
import type { AllocationConfig, ExperimentConfig, SwitchbackConfig } from './config.js';
import type { Needs } from './needs.js';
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
  layerSeed: number | undefined;
  /** Each says whether a running holdout holds the unit out. */
  holdouts: Closure[] | undefined;
  switchback: SwitchbackConfig | undefined;
  sticky: boolean;
  /** Whether the context alone decides, without a `Run`. */
  isPlain: boolean;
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

/** Stored assignments are read only while the experiment runs. */
export function storedFor(config: ExperimentConfig | null): Needs['assignments'] {
  if (!config?.sticky || config.status !== 'running') return [];
  return [{ experiment: config.key, run: config.run, unit: config.unit }];
}

/** Throws when the entry is malformed. */
export function prepareExperiment(
  config: ExperimentConfig,
  audience: Closure | undefined,
  holdouts: Closure[],
): Experiment {
  const { key, version, status, unit, salt, run, layer, switchback } = config;
  ensure(statuses.includes(status) && typeof unit === 'string' && typeof salt === 'string');
  ensure(Number.isInteger(version) && Number.isInteger(run));
  ensure(!layer || typeof layer.salt === 'string');
  ensure(!switchback || switchback.blockMinutes > 0);
  ensure(config.variants.every((variant) => typeof variant.key === 'string' && variant.value !== undefined));
  const variants = config.variants.map(prepareVariant);
  const named = (name: string): Variant => {
    const variant = variants.find((candidate) => candidate.key === name);
    ensure(variant);
    return variant;
  };
  const forced = config.forced.map((entry) => [entry.unit, named(entry.variant)] as const);
  const sticky = storedFor(config).length > 0;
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
    layerSeed: layer ? saltSeed(layer.salt) : undefined,
    holdouts: holdouts.length > 0 ? holdouts : undefined,
    switchback: switchback ? { ...switchback } : undefined,
    sticky,
    isPlain: !audience && !sticky && !switchback && holdouts.length === 0,
  };
}
