import { passes, type Request, type Rule, type Test, type Value } from './model.js';

const countries = 'US DE FR GB JP CN SG BR IN CA AU ES IT NL SE PL MX KR ZA CH'.split(' ');
const plans = ['free', 'starter', 'pro', 'enterprise'];
const devices = ['ios', 'android', 'web', 'tv'];

/** The columns of a table, in order. Clauses about several attributes go in a last one. */
export const attributes = [
  'country',
  'plan',
  'device',
  'age',
  'score',
  'product',
  'amount',
  'page',
  'email',
  'campaign',
];

const MATCHING_SHARE = 0.9;

/**
 * Each rule has one narrow clause, so that later rules get their share of requests, and one to three broad ones,
 * in any order. Half of the narrow tests search text.
 */
export class Generator {
  constructor(private readonly random: () => number) {}

  rules(count: number): Rule[] {
    return Array.from({ length: count }, (_, at) => {
      const narrow = this.narrow(count);
      const broad = this.shuffled(this.broad()).slice(0, 1 + this.below(3));
      return { clauses: this.shuffled([narrow, ...broad]), result: `offer-${at}` };
    });
  }

  /** Most are made to match one rule, each as likely as any other. The rest nearly always match none. */
  request(rules: readonly Rule[]): Request {
    const request = Object.fromEntries(attributes.map((name) => [name, this.valueOf(name, rules.length)]));
    if (this.random() > MATCHING_SHARE) return request;
    for (const tests of this.pick(rules).clauses) {
      const test = this.pick(tests);
      while (!passes(test, request)) request[test.attribute] = this.toward(test, rules.length);
    }
    return request;
  }

  private narrow(rules: number): Test[] {
    const from = this.below(1000 * rules);
    const tests: Test[] = [
      { attribute: 'product', kind: 'equals', value: this.word() },
      {
        attribute: 'product',
        kind: 'in',
        values: Array.from({ length: 2 + this.below(5) }, () => this.word()),
      },
      { attribute: 'amount', kind: 'range', from, below: from + 10 + this.below(200) },
      { attribute: 'page', kind: 'starts_with', part: `/shop/${this.word()}/` },
      { attribute: 'email', kind: 'ends_with', part: `@${this.word()}.com` },
      { attribute: 'campaign', kind: 'contains', part: this.word() },
    ];
    return this.shuffled(tests).slice(0, this.random() < 0.2 ? 2 : 1);
  }

  private broad(): Test[][] {
    const some = (): string[] => this.shuffled(countries).slice(0, 2 + this.below(6));
    const from = 18 + this.below(40);
    const score: Test = { attribute: 'score', kind: 'at least', from: 500 + 10 * this.below(30) };
    const plan: Test = { attribute: 'plan', kind: 'equals', value: this.pick(plans) };
    return [
      [{ attribute: 'country', kind: this.random() < 0.7 ? 'in' : 'not in', values: some() }],
      [{ attribute: 'device', kind: this.random() < 0.5 ? 'equals' : 'differs', value: this.pick(devices) }],
      [{ attribute: 'age', kind: 'range', from, below: from + 5 + this.below(25) }],
      ...(this.random() < 0.3 ? [[plan, score]] : [[plan], [score]]),
    ];
  }

  private valueOf(attribute: string, rules: number): Value {
    const makers: Record<string, () => Value> = {
      country: () => this.pick(countries),
      plan: () => this.pick(plans),
      device: () => this.pick(devices),
      age: () => 18 + this.below(70),
      score: () => 300 + this.below(550),
      product: () => this.word(),
      amount: () => this.below(1000 * rules),
      page: () => `/shop/${this.word()}/${this.word()}`,
      email: () => `${this.word()}@${this.word()}.com`,
      campaign: () => `${this.word()}-${this.word()}-2026`,
    };
    return makers[attribute]!();
  }

  private toward(test: Test, rules: number): Value {
    if (test.kind === 'equals') return test.value;
    if (test.kind === 'in') return this.pick(test.values);
    if (test.kind === 'range') return test.from + this.below(test.below - test.from);
    if (test.kind === 'starts_with') return test.part + this.word();
    if (test.kind === 'ends_with') return this.word() + test.part;
    return test.kind === 'contains'
      ? `${this.word()}-${test.part}-2026`
      : this.valueOf(test.attribute, rules);
  }

  private word(): string {
    return String.fromCharCode(...Array.from({ length: 5 + this.below(4) }, () => 97 + this.below(26)));
  }

  private below(limit: number): number {
    return Math.floor(this.random() * limit);
  }

  private pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)]!;
  }

  private shuffled<Item>(items: readonly Item[]): Item[] {
    const left = [...items];
    return items.map(() => left.splice(this.below(left.length), 1)[0]!);
  }
}
