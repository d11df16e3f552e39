import type { Config, DecisionConfig, ExperimentConfig, Expression, Json, Rules } from '#evaluator';

/** An expression, with the lets that it can read. */
export interface Source {
  node: Expression;
  lets: Rules['lets'];
}

export const literal = (value: Json): Source => ({ node: { op: 'value', value }, lets: [] });

/** Follows branches, lets and uses down to the expressions that can become a value. */
export class Outcomes {
  private readonly entries: ReadonlyMap<string, DecisionConfig | ExperimentConfig>;

  constructor({ decisions, experiments }: Config) {
    this.entries = new Map([...decisions, ...experiments].map((entry) => [entry.key, entry]));
  }

  of(sources: readonly Source[]): Source[] {
    const pending = new Map<unknown, Source>(sources.map((source) => [source.node, source]));
    const found: Source[] = [];
    for (const source of pending.values()) {
      const further = this.behind(source);
      if (!further) found.push(source);
      for (const next of further ?? []) pending.set('key' in next.node ? next.node.key : next.node, next);
    }
    return found;
  }

  private behind({ node, lets }: Source): Source[] | undefined {
    if (node.op === 'decision' || node.op === 'experiment') return this.served(this.entries.get(node.key)!);
    if (node.op === 'local') return [{ node: lets.find(({ name }) => name === node.name)!.value, lets }];
    if (node.op !== 'if') return undefined;
    return [...node.branches.map(({ then }) => then), node.otherwise].map((node) => ({ node, lets }));
  }

  private served(entry: DecisionConfig | ExperimentConfig): Source[] {
    if ('variants' in entry) return entry.variants.map(({ value }) => literal(value));
    const off = entry.offValue === null ? [] : [literal(entry.offValue)];
    if (!entry.rules) return off;
    const { lets, hit, branches, otherwise } = entry.rules;
    const node: Expression =
      hit === 'collect'
        ? { op: 'list', items: branches.map(({ then }) => then) }
        : { op: 'if', branches, otherwise };
    return [{ node, lets }, ...off];
  }
}
