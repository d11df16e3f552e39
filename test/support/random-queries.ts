import { seededRandom } from '../../src/core/random.js';

const HOUR = 3_600_000;
/** Ten days around the night when Europe's clocks go back. */
const START = Date.parse('2026-10-20T00:00:00Z');
const HOURS = 240;

/** Events with awkward values, and pipelines over them, that depend on the seed alone. */
export function randomQueries(seed: number) {
  const random = seededRandom(seed);
  const below = (count: number) => Math.floor(random() * count);
  const pick = <Item>(...items: Item[]) => items[below(items.length)]!;
  const some = (most: number, make: () => string) => [
    ...new Set(Array.from({ length: below(most + 1) }, make)),
  ];
  const instant = () => new Date(START + below(HOURS * 2) * (HOUR / 2) - pick(0, 0, 1)).toISOString();
  const name = () => pick('view', 'view', 'add', 'buy');
  const country = () => pick('FR', 'DE', 'Zoë "x"');

  const condition = () =>
    pick(
      `event == "${name()}"`,
      `event != "${name()}"`,
      `properties.country == ${JSON.stringify(country())}`,
      `not has(properties.country) or properties.country != ${JSON.stringify(country())}`,
      `lower(properties.country) in ["fr", "de"]`,
      `properties.amount > ${below(20)}`,
      `properties.cart.gift == ${pick(true, false)}`,
    );
  const dimension = () =>
    pick(
      `${pick('hour', 'day', 'day', 'week', 'month')}(time)`,
      'event',
      'properties.country',
      'properties.cart.gift',
      'large = properties.amount > 5',
    );
  const measure = () =>
    pick(
      'count()',
      'count(properties.country)',
      `count(where = ${condition()})`,
      `${pick('sum', 'mean', 'min', 'max')}(properties.amount)`,
      `sum(properties.amount, where = ${condition()})`,
      'sum(properties.amount) / count()',
      'max(time)',
      'median(properties.amount)',
      'distinct(userId)',
      `distinct(userId, where = event == "${name()}")`,
    );
  const range = () => {
    const [from, until] = [instant(), instant()].sort() as [string, string];
    return pick(
      [],
      [`during "${from.slice(0, 10)}" to "${until.slice(0, 10)}"`],
      [`where time >= time("${from}") and time < time("${until}")`],
      [`where time >= time("${from}")`],
    );
  };
  const grouping = () => {
    const by = some(2, dimension);
    const measures = [measure(), ...some(1, measure)].map((one, at) => `m${at} = ${one}`);
    return `${by.length > 0 ? `by ${by.join(', ')} ` : ''}measure ${measures.join(', ')}`;
  };
  const behaviour = () => {
    const steps = `"${name()}", ${pick(`"${name()}"`, condition())}`;
    const split = pick('', ' by properties.country', ' by properties.cart.gift');
    return (
      pick(
        `funnel(${steps}, "${name()}", within = days(${1 + below(3)}))`,
        `retention(${steps}, every = "day")`,
      ) + split
    );
  };

  return {
    /** In no order of time, so every later batch is late. Amounts are quarters, whose sums are exact in any order. */
    events: (length: number) =>
      Array.from({ length }, () => ({
        event: name(),
        time: instant(),
        userId: `u${below(25)}`,
        properties: {
          country: pick<unknown>(country(), country(), country(), null, undefined, 7, ['FR']),
          amount: pick<unknown>(below(8) * 2.25, below(8) * 2.25, '4.5', 'many', null, undefined),
          cart: pick<unknown>({ gift: true }, { gift: false }, 'none'),
        },
      })),
    query: () => ({
      pipeline: [
        'from events',
        ...range(),
        ...some(2, condition).map((one) => `where ${one}`),
        pick(grouping, grouping, behaviour)(),
      ].join(' | '),
      viewer: pick(undefined, undefined, {
        attributes: { country: country() },
        filters: [{ dataset: 'events', condition: 'properties.country == viewer.country' }],
      }),
    }),
  };
}
