import { unitId } from './bucketing.js';
import type { Config, ExperimentConfig } from './config.js';
import { type Experiment, prepareExperiment, storedFor } from './experiment.js';
import { type Needs, needsOf } from './needs.js';
import { idOf } from './rules/attributes.js';
import { Compiler, type Owner, type Use } from './rules/compiler.js';
import { Decision } from './rules/decision.js';
import { malformed } from './rules/operators.js';
import { type References, referencesOf } from './rules/references.js';
import { type Closure, type Run, stop } from './rules/run.js';
import type { DecisionConfig, Expression, SegmentConfig } from './rules/tree.js';
import { used, usesOfExperiment } from './uses.js';
import { prepareVariant, valueOf, type Variant } from './variant.js';

interface Usable {
  needs: Needs;
  isPure: boolean;
  closures: Partial<Record<Use['op'] | 'holdsOut', Closure>>;
}

/** Something that can be asked for: an experiment, a decision with rules, or one that is off. */
export interface Entry extends Usable {
  version: number;
  experiment: Experiment | undefined;
  decision: Decision | undefined;
  off: Variant | undefined;
}

/** Prepares each item when it is first asked for. One that is malformed, or part of a loop, is null. */
class Shelf<Item> {
  private readonly ready = new Map<string, Item | null>();
  readonly recipes = new Map<string, () => Item>();

  add<Source extends { key: string }>(
    sources: readonly Source[] | undefined,
    prepare: (source: Source) => Item,
  ): void {
    for (const source of sources ?? [])
      if (typeof source?.key === 'string') this.recipes.set(source.key, () => prepare(source));
  }

  get(key: string): Item | null | undefined {
    const item = this.ready.get(key);
    const recipe = item === undefined && this.recipes.get(key);
    if (!recipe) return item;
    this.ready.set(key, null);
    try {
      this.ready.set(key, recipe());
    } catch {
      // It stays null.
    }
    return this.ready.get(key);
  }
}

function orUnavailable<Value>(lookUp: () => Value): Value {
  try {
    return lookUp();
  } catch {
    return stop('PROFILE_UNAVAILABLE');
  }
}

/** A configuration's segments, decisions and experiments, linked to each other. */
export class Catalogue {
  private readonly entries = new Shelf<Entry>();
  private readonly segments = new Shelf<Usable>();
  private readonly profileSlots = new Map<string, number>();
  readonly keys: readonly string[];
  readonly sticky: Needs['assignments'];

  constructor(config: Config | undefined) {
    this.segments.add(config?.segments, (segment) => this.segment(segment));
    this.entries.add(config?.experiments, (experiment) => this.experiment(experiment));
    this.entries.add(config?.decisions, (decision) => this.decision(decision));
    this.keys = [...this.entries.recipes.keys()];
    this.sticky = (config?.experiments ?? []).flatMap(storedFor);
  }

  get(key: string): Entry | null | undefined {
    return this.entries.get(key);
  }

  /** Before any rule runs, so that a failed lookup never depends on the branch taken. */
  loadProfiles(run: Run, units: readonly string[]): void {
    const { profile = () => stop('REMOTE_ONLY') } = run.given;
    run.profiles = [];
    for (const unit of units) {
      const id = unitId(run.context[unit]);
      run.profiles[this.profileSlots.get(unit)!] = orUnavailable(() => profile(unit, id));
    }
  }

  private usable(op: Use['op'], key: string): Usable {
    return (op === 'segment' ? this.segments : this.entries).get(key) ?? malformed();
  }

  private usedBy({ segments, decisions, experiments }: References): Usable[] {
    return [
      ...segments.map((key) => this.usable('segment', key)),
      ...[...decisions, ...experiments].map((key) => this.usable('decision', key)),
    ];
  }

  private needs(own: Parameters<typeof needsOf>[0], named: References): Needs {
    return needsOf(
      own,
      named,
      this.usedBy(named).map(({ needs }) => needs),
    );
  }

  private owner(unit: string, salt: string): Owner {
    if (typeof unit !== 'string' || typeof salt !== 'string') malformed();
    if (!this.profileSlots.has(unit)) this.profileSlots.set(unit, this.profileSlots.size);
    return {
      unit,
      salt,
      profileSlot: this.profileSlots.get(unit)!,
      link: ({ op, key }) => {
        const { closures, isPure } = this.usable(op, key);
        return { closure: closures[op] ?? malformed(), isPure: isPure && op !== 'experiment' };
      },
    };
  }

  private condition(rule: Expression, unit: string, salt: string): { closure: Closure; isPure: boolean } {
    const compiler = new Compiler(this.owner(unit, salt));
    return { closure: compiler.compile(rule), isPure: compiler.isPure(rule) };
  }

  private segment({ key, unit, rule }: SegmentConfig): Usable {
    const id = idOf(unit);
    const inList: Closure = (run) => {
      const member = id(run) as string | null;
      return member === null ? null : orUnavailable(() => run.given.inList!(key, member));
    };
    const { closure, isPure } =
      rule === null ? { closure: inList, isPure: false } : this.condition(rule, unit, key);
    return {
      needs:
        rule === null
          ? this.needs({ unit, list: key }, referencesOf())
          : this.needs({ unit }, referencesOf(rule)),
      isPure,
      closures: { segment: used({ kind: 'segment', key }, closure) },
    };
  }

  private experiment(config: ExperimentConfig): Entry {
    const { key, unit, audience, heldOutBy = [], switchback } = config;
    // Salted apart from the experiment, whose slots a rollout would otherwise repeat.
    const condition = audience ? this.condition(audience, unit, `audience:${key}`) : undefined;
    const holdouts = heldOutBy.flatMap((name) => {
      const { experiment, closures } = this.entries.get(name) ?? malformed();
      return (experiment ?? malformed()).status === 'running' ? [closures.holdsOut!] : [];
    });
    const experiment = prepareExperiment(config, condition?.closure, holdouts);
    const named = audience ? referencesOf(audience) : referencesOf();
    return {
      needs: this.needs(
        { unit, readsId: true, assignments: storedFor(config) },
        {
          ...named,
          context: switchback?.region ? [...named.context, [switchback.region]] : named.context,
          experiments: [...named.experiments, ...heldOutBy],
        },
      ),
      isPure: (condition?.isPure ?? true) && !experiment.sticky && holdouts.length === 0,
      closures: usesOfExperiment(experiment),
      version: config.version,
      experiment,
      decision: undefined,
      off: undefined,
    };
  }

  private decision(config: DecisionConfig): Entry {
    const { key, version, unit, salt, rules, audited } = config;
    if (!Number.isInteger(version)) malformed();
    const decision = rules === null ? undefined : new Decision(config, rules, this.owner(unit, salt));
    const off = decision ? undefined : prepareVariant({ key, value: config.offValue });
    const closure: Closure = decision
      ? (run) => {
          const found = decision.list();
          return decision.value(run, decision.match(run, found), found);
        }
      : () => valueOf(off!);
    const own = { unit, audited, readsProfile: decision && config.maxProfileAge !== null };
    return {
      needs: this.needs(own, rules ? referencesOf(rules, ...config.required) : referencesOf()),
      isPure: !decision,
      closures: { decision: used({ kind: 'decision', key }, closure) },
      version,
      experiment: undefined,
      decision,
      off,
    };
  }
}
