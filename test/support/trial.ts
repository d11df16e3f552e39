import type { Reply, TestProject, TestServer } from './server.js';

type Item = Record<string, unknown>;

export const metrics = [
  { key: 'bought', kind: 'conversion', event: 'purchase' },
  { key: 'orders', kind: 'count', event: 'purchase' },
  { key: 'revenue', kind: 'sum', event: 'purchase', value: 'properties.amount' },
];

export function exposure(userId: unknown, variant: string, timestamp?: string, properties: Item = {}): Item {
  return {
    type: 'track',
    event: 'Experiment Viewed',
    userId,
    timestamp,
    properties: { experiment_id: 'trial', variation_id: variant, ...properties },
  };
}

export function purchase(userId: unknown, amount: unknown, timestamp?: string): Item {
  return { type: 'track', event: 'purchase', userId, timestamp, properties: { amount } };
}

/** `count` units named `prefix` and a number, exposed to a variant. The first `buyers` of them spend 10. */
export function arm(
  variant: string,
  count: number,
  buyers = 0,
  prefix = variant,
  properties: Item = {},
): Item[] {
  return Array.from({ length: count }, (_, index) => [
    exposure(prefix + index, variant, undefined, properties),
    ...(index < buyers ? [purchase(prefix + index, 10)] : []),
  ]).flat();
}

/** The experiment `trial` in a project of its own, by default running with the variants `a` and `b`. */
export class Trial {
  readonly path: string;

  private constructor(
    private readonly server: TestServer,
    readonly project: TestProject,
  ) {
    this.path = `${project.environment}/experiments/trial`;
  }

  static async create(server: TestServer, definition: Item = {}, goals: Item[] = metrics): Promise<Trial> {
    const project = await server.project();
    for (const metric of goals) await server.ok('POST', `${project.path}/metrics`, metric);
    await server.ok('POST', `${project.environment}/experiments`, {
      key: 'trial',
      status: 'running',
      variants: [{ key: 'a' }, { key: 'b' }],
      goals: goals.map(({ key }) => key),
      ...definition,
    });
    return new Trial(server, project);
  }

  /** Throws unless every item is accepted. */
  async send(items: Item[], key = this.project.serverKey, envelope: Item = {}): Promise<void> {
    for (let from = 0; from < items.length; from += 1000) {
      const batch = items.slice(from, from + 1000);
      const { status, body } = await this.server.request('POST', '/v1/batch', key, { batch, ...envelope });
      if (status !== 200 || (body as { rejected: unknown[] }).rejected.length > 0)
        throw new Error(JSON.stringify(body));
    }
  }

  edit(edit: Item): Promise<Reply['body']> {
    return this.server.ok('PATCH', this.path, edit);
  }

  /** Reads `results`, or another route under the experiment. */
  read(route = 'results'): Promise<Reply['body']> {
    return this.server.ok('GET', `${this.path}/${route}`);
  }

  /** The units of each variant, and each goal's means in the control and the first other variant. */
  async figures(route?: string): Promise<Record<string, unknown>> {
    const result = (await this.read(route)) as {
      variants: { units: number }[];
      metrics: { key: string; comparisons: { controlMean: number; mean: number }[] }[];
    };
    return {
      units: result.variants.map(({ units }) => units),
      ...Object.fromEntries(
        result.metrics.map(({ key, comparisons: [first] }) => [key, [first?.controlMean, first?.mean]]),
      ),
    };
  }
}
