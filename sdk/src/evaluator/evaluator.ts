import { failure, type Answer, type Context, type Served } from './answer.js';
import { assign } from './assignment.js';
import type { Config, ExperimentConfig, Json } from './config.js';
import { prepareExperiment, type Experiment } from './experiment.js';

/** Never throws: whatever goes wrong, the answer is the fallback with the reason `ERROR` and a code. */
export type Decide = <Fallback = null>(
  key: string,
  // Not `Context`, which a value typed by an interface would not satisfy.
  context?: object | null,
  fallback?: Fallback,
) => Answer<Served<Fallback>>;

export interface Evaluator {
  decide: Decide;
  /** Every key in the configuration, in its order. */
  keys: readonly string[];
}

/** Whether this version understands the configuration as a whole. Single entries may still be malformed. */
export function isConfig(value: unknown): value is Config {
  const config = value as Partial<Config> | null | undefined;
  return config?.format === 1 && Array.isArray(config.experiments);
}

/** A malformed entry maps to null. */
function index(entries: (ExperimentConfig | null)[]): Map<string, Experiment | null> {
  const experiments = new Map<string, Experiment | null>();
  for (const entry of entries) {
    if (typeof entry?.key !== 'string') continue;
    try {
      experiments.set(entry.key, prepareExperiment(entry));
    } catch {
      experiments.set(entry.key, null);
    }
  }
  return experiments;
}

export function createEvaluator(config: Config): Evaluator {
  const readable = isConfig(config);
  const experiments = index(readable ? config.experiments : []);

  function decide(key: string, context?: Context | null, fallback: Json = null): Answer {
    const experiment = experiments.get(key);
    if (!experiment) {
      return failure(readable && experiment === undefined ? 'FLAG_NOT_FOUND' : 'PARSE_ERROR', fallback);
    }
    try {
      return assign(experiment, context, fallback);
    } catch {
      return failure('GENERAL', fallback, experiment.version);
    }
  }

  return { decide: decide as Decide, keys: [...experiments.keys()] };
}
