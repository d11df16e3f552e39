import {
  type Config,
  type DecisionConfig,
  type Note,
  type Rules,
  type Trace,
  referencesOf,
} from '#evaluator';
import type { Situation } from '../../core/decision/content.js';
import { Refusal } from '../../core/refusal.js';

export function blankDecision(key: string): DecisionConfig {
  const settings = { version: 0, public: false, unit: 'userId', salt: key, offValue: null };
  return { key, ...settings, type: 'json', rules: null, required: [], maxProfileAge: null, audited: false };
}

const advice = {
  segment: (key: string) => `--segments '${JSON.stringify({ [key]: true })}' or `,
  experiment: (key: string) => `--experiments '${JSON.stringify({ [key]: 'VARIANT' })}' or `,
  decision: () => '',
};

/** Fills in what the rules use and the configuration lacks, so that an answer that never reaches it can still be given. */
export class StandIns {
  readonly config: Config;
  private readonly guessed = new Set<string>();

  constructor(config: Config, rules: Rules, situation: Situation) {
    const named = referencesOf(rules);
    const lacking = (kind: keyof typeof advice, known: readonly { key: string }[], pins = {}): string[] => {
      const keys = named[`${kind}s`].filter((key) => !known.some((entry) => entry.key === key));
      for (const key of keys) if (!Object.hasOwn(pins, key)) this.guessed.add(`${kind} ${key}`);
      return keys;
    };
    const segments = lacking('segment', config.segments, situation.segments).map((key) => ({
      key,
      version: 0,
      unit: 'userId',
      rule: { op: 'value', value: null } as const,
    }));
    const experiments = lacking('experiment', config.experiments, situation.experiments).map((key) => {
      const control = new Map(Object.entries(situation.experiments ?? {})).get(key) ?? 'control';
      const variants = [{ key: control, value: control }];
      return {
        ...blankDecision(key),
        status: 'draft' as const,
        audience: null,
        run: 0,
        variants,
        control,
        chosen: null,
        forced: [],
        allocations: [],
      };
    });
    this.config = {
      ...config,
      segments: [...config.segments, ...segments],
      experiments: [...config.experiments, ...experiments],
      decisions: [...config.decisions, ...lacking('decision', config.decisions).map(blankDecision)],
    };
  }

  /** Refuses an answer that rests on a stand-in. */
  check({ branches, notes }: Trace): void {
    const read: Note[] = [...branches.flatMap((branch) => branch.notes), ...notes];
    for (const note of read) {
      if (!('key' in note) || !this.guessed.has(`${note.kind} ${note.key}`)) continue;
      const message = `The answer depends on the ${note.kind} ${JSON.stringify(note.key)}. Add ${advice[note.kind](note.key)}--config with a configuration that holds it.`;
      throw new Refusal('invalid', `unknown-${note.kind}`, message);
    }
  }
}
