import { createClient } from '../../sdk/src/index.js';
import { expectReproduced } from '../support/reproduce.js';
import { sharedServer } from '../support/server.js';
import { exposure, purchase, Trial } from '../support/trial.js';

const revenue = { key: 'revenue', kind: 'sum', event: 'purchase', value: 'properties.amount' };
const perMember = {
  key: 'per-member',
  kind: 'ratio',
  numerator: { event: 'purchase', value: 'properties.amount' },
  denominator: { event: 'visit', distinct: 'userId' },
};
const visit = (userId, timestamp?) => ({ type: 'track', event: 'visit', userId, timestamp });

let server;

beforeAll(async () => void (server = await sharedServer()));
afterAll(() => server.remove());

test('accounts are found where the project declares, and measured for each member', async () => {
  const trial = await Trial.create(server, { unit: 'accountId', varianceReduction: false }, [
    revenue,
    perMember,
  ]);
  const at = (groupId, item) => ({ ...item, context: { groupId } });
  await trial.send([
    at('acme', visit('ann', new Date(Date.now() - 3_600_000).toISOString())),
    exposure('ann', 'a', undefined, { unit_id: 'acme' }),
    exposure('eve', 'a', undefined, { unit_id: 'idle' }),
    at('zeta', exposure('zoe', 'b')),
    ...['ann', 'ann', 'bob', 'cy'].map((id) => at('acme', visit(id))),
    at('acme', purchase('ann', 30)),
    { ...purchase(undefined, 6), groupId: 'acme' },
    at('zeta', visit('zoe')),
    at('zeta', purchase(undefined, 8)),
  ]);
  expect((await trial.figures()).units).toEqual([2, 0]);

  const declare = (key, inEvents) =>
    server.api('PUT', `${trial.project.path}/attributes`, { key, type: 'text', inEvents });
  await declare('accountId', 'groupId');
  expect(await trial.figures()).toEqual({ units: [2, 1], revenue: [18, 8], 'per-member': [12, 8] });
  await trial.send([at('acme', visit('bob')), at('acme', visit('dan'))]);
  expect((await trial.figures())['per-member']).toEqual([9, 8]);

  expect((await declare('accountId', 'account')).body.detail).toMatch(/such as properties/);
  expect((await declare('userId', 'groupId')).body.detail).toMatch(/own field/);
});

test('a switchback compares finished blocks of each region, without their washouts', async () => {
  const switchback = { blockMinutes: 60, washoutMinutes: 10, region: 'city' };
  const trial = await Trial.create(server, { switchback }, [revenue, perMember]);
  expect((await trial.read()).summary).toContain('No block counts yet');
  const present = Math.floor(Date.now() / 3_600_000);
  const time = (block, minute) => new Date(block * 3_600_000 + minute * 60_000).toISOString();
  const items = [];
  const amounts = { a: [], b: [] };
  for (let block = present - 41; block < present - 1; block++) {
    for (const city of ['Oslo', 'Bergen']) {
      const variant = (block + city.length / 2) % 2 === 0 ? 'a' : 'b';
      const amount = (variant === 'a' ? 10 : 20) + (block % 7);
      const there = (item) => ({ ...item, context: { traits: { city } } });
      amounts[variant].push(amount);
      items.push(
        // The first comes from a clock that is a second behind, and the second after the purchase.
        exposure('rider', variant, time(block, city === 'Oslo' ? -1 / 60 : 30), {
          unit_id: `${block}:${city}`,
        }),
        there(purchase('rider', 1000, time(block, 9.99))),
        there(purchase('rider', amount - 1, time(block, 10))),
        there(purchase('other', 1, time(block, 59.99))),
        ...['rider', 'rider', 'other'].map((id) => there(visit(id, time(block, 20)))),
        purchase('nowhere', 1000, time(block, 20)),
      );
    }
  }
  await trial.send([...items, exposure('rider', 'a', undefined, { unit_id: '1e300:Oslo' })]);
  const client = await createClient({ url: server.url, key: trial.project.serverKey });
  expect(client.decide('trial', { city: 'Oslo' }).reason).toBe('SPLIT');
  client.track('purchase', { city: 'Oslo' }, { amount: 1000 });
  await client.flush();
  await client.close();

  const mean = (list) => list.reduce((sum, amount) => sum + amount) / list.length;
  const means = [mean(amounts.a), mean(amounts.b)];
  expect(await trial.figures()).toMatchObject({
    revenue: means.map((each) => expect.closeTo(each, 9)),
    'per-member': means.map((each) => expect.closeTo(each / 2, 9)),
  });
  expect((await server.api('GET', `${trial.path}/timeline`)).status).toBe(200);
  expect((await trial.read()).health).toMatchObject({ ok: true, crossovers: 0 });
  await expectReproduced(trial, `${server.folder}/blocks.csv`);
});
