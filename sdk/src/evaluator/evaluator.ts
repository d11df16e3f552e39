import { failure, type Answer, type Context, type Served } from './answer.js';
import { assign } from './assignment.js';
import { Catalogue, type Entry } from './catalogue.js';
import type { Config } from './config.js';
import type { Json } from './json.js';
import type { Needs } from './needs.js';
import { type Given, Run, Stop } from './rules/run.js';
import type { Trace } from './rules/trace.js';
import { fits, fitsValue, valueOf } from './variant.js';

/** Never throws: whatever goes wrong, the answer is the fallback with the reason `ERROR` and a code. */
export type Decide = <Fallback = null>(
  key: string,
  // Not `Context`, which a value typed by an interface would not satisfy.
  context?: object | null,
  fallback?: Fallback,
) => Answer<Served<Fallback>>;

export interface Outcome {
  answer: Answer;
  /** The branches that matched, counted from 0. */
  branches: readonly number[];
  trace?: Trace;
}

export interface Evaluator {
  decide: Decide;
  /** As `decide`, for one who can supply profiles, lists and stored assignments. A traced answer has no exposures. */
  evaluate: (
    key: string,
    context: object | null | undefined,
    fallback: Json | undefined,
    given: Given,
  ) => Outcome;
  /** Undefined for a key that is unknown or malformed. */
  needs: (key: string) => Needs | undefined;
  /** Every key in the configuration, in its order. */
  keys: readonly string[];
  /** The sticky experiments that are running. */
  sticky: Needs['assignments'];
}

/** Whether this version understands the configuration as a whole. Single entries may still be malformed. */
export function isConfig(value: unknown): value is Config {
  const config = value as Partial<Config> | null | undefined;
  return (
    config?.format === 1 &&
    [config.experiments, config.decisions ?? [], config.segments ?? []].every(Array.isArray)
  );
}

const nothing = {};
const noExposures = Object.freeze([]);

function answerOf({ experiment, decision, off, version }: Entry, run: Run, fallback: Json): Answer {
  if (experiment) {
    const answer = assign(experiment, run.context, fallback, run);
    if (run.exposures && answer.reason !== 'ERROR')
      answer.exposures = [...run.exposures, ...answer.exposures];
    return answer;
  }
  if (!decision) {
    const value = off!.stored !== null && fits(off!, fallback) ? valueOf(off!) : fallback;
    return { value, variant: null, reason: 'DISABLED', version, exposures: [] };
  }
  const found = run.matching ?? decision.list();
  const first = decision.match(run, found);
  const value = decision.value(run, first, found) as Json;
  if (!fitsValue(value, fallback)) return failure('TYPE_MISMATCH', fallback, version);
  const { variant, exposures } = run;
  const isDefault = first < 0;
  const reason = run.isSplit ? 'SPLIT' : isDefault ? decision.defaultReason : 'TARGETING_MATCH';
  const answer: Answer = { value, variant, reason, version, exposures: exposures ?? noExposures };
  if (isDefault && decision.defaultCode) answer.code = decision.defaultCode;
  return answer;
}

export function createEvaluator(config: Config): Evaluator {
  const readable = isConfig(config);
  const catalogue = new Catalogue(readable ? config : undefined);

  function absent(entry: null | undefined, fallback: Json): Answer {
    return failure(readable && entry === undefined ? 'FLAG_NOT_FOUND' : 'PARSE_ERROR', fallback);
  }

  function attempt(
    entry: Entry,
    context: Context | null | undefined,
    fallback: Json,
    run: Run | undefined,
  ): Answer {
    try {
      if (!run) return assign(entry.experiment!, context, fallback);
      if (entry.needs.profiles.length > 0) catalogue.loadProfiles(run, entry.needs.profiles);
      return answerOf(entry, run, fallback);
    } catch (error) {
      return failure(error instanceof Stop ? error.code : 'GENERAL', fallback, entry.version);
    }
  }

  function decide(key: string, context?: Context | null, fallback: Json = null): Answer {
    const entry = catalogue.get(key);
    if (!entry) return absent(entry, fallback);
    if (entry.needs.remote) return failure('REMOTE_ONLY', fallback, entry.version);
    const isPlain = entry.experiment?.isPlain;
    return attempt(entry, context, fallback, isPlain ? undefined : new Run(context ?? nothing, nothing));
  }

  const evaluate: Evaluator['evaluate'] = (key, context, fallback = null, given) => {
    const entry = catalogue.get(key);
    if (!entry) return { answer: absent(entry, fallback), branches: [] };
    const { profiles, lists, assignments } = entry.needs;
    if (
      (profiles.length > 0 && !given.profile) ||
      (lists.length > 0 && !given.inList) ||
      (assignments.length > 0 && !given.assigned)
    ) {
      return { answer: failure('REMOTE_ONLY', fallback, entry.version), branches: [] };
    }
    const run = new Run(context ?? nothing, given);
    const branches: number[] = (run.matching = []);
    if (given.trace) run.tracer = { notes: new Set(), branches: [], inputs: new Map() };
    const answer = attempt(entry, run.context, fallback, run);
    const { tracer } = run;
    if (!tracer) return { answer, branches };
    const inputs = Object.fromEntries(tracer.inputs) as Trace['inputs'];
    return {
      answer: { ...answer, exposures: [] },
      branches,
      trace: { branches: tracer.branches, notes: [...tracer.notes], inputs },
    };
  };

  return {
    decide: decide as Decide,
    evaluate,
    needs: (key) => catalogue.get(key)?.needs,
    keys: catalogue.keys,
    sticky: catalogue.sticky,
  };
}
