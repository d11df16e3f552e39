import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { decisionsOf } from '../support/decisions.js';
import { sharedServer } from '../support/server.js';

const PROFILES = 1_000_000;
const ASKED = 3000;

const scoreOf = (user) => 450 + ((user * 37) % 400);
const isVerified = (user) => user % 3 > 0;

test("the manual's loan offer reads a million imported profiles and feeds its experiment's results", async () => {
  const server = await sharedServer();
  try {
    const project = await server.project();
    const { decide, post } = decisionsOf(server, project);
    const [yaml, csv] = ['liftgate.yaml', 'customers.csv'].map((name) => join(server.folder, name));
    writeFileSync(yaml, /```yaml\n(.*?)```/s.exec(readFileSync('docs/decisions.md', 'utf8'))[1]);
    const rows = Array.from(
      { length: PROFILES },
      (_, user) => `u${user},${scoreOf(user)},${isVerified(user)}\n`,
    );
    writeFileSync(csv, `userId,credit_score,verified\n${rows.join('')}`);
    expect(await project.cli('apply', yaml)).toMatchObject({ code: 0 });
    expect(await project.cli('import', csv, '--profiles')).toMatchObject({ code: 0 });

    const users = Array.from({ length: ASKED }, (_, at) => PROFILES - 1 - at * 331);
    const answers = new Map();
    const unasked = users.values();
    await Promise.all(
      Array.from({ length: 16 }, async () => {
        for (const user of unasked)
          answers.set(user, await decide('loan-offer', { userId: `u${user}`, country: 'SG' }));
      }),
    );
    expect((await decide('loan-offer', { userId: 'u7', country: 'DE' })).value).toBe('none');

    const valuesOf = (group) => new Set(group.map((user) => answers.get(user).value));
    const good = users.filter((user) => scoreOf(user) >= 700);
    const fair = users.filter((user) => scoreOf(user) >= 600 && scoreOf(user) < 700 && isVerified(user));
    expect(valuesOf(good)).toEqual(new Set(['gold', 'gold-plus']));
    expect(valuesOf(fair)).toEqual(new Set(['plus', 'basic']));
    expect(fair.filter((user) => answers.get(user).value === 'plus').length / fair.length).toBeCloseTo(
      0.2,
      1,
    );
    expect(valuesOf(users.filter((user) => !good.includes(user) && !fair.includes(user)))).toEqual(
      new Set(['basic']),
    );

    const takes = (user) => user % (answers.get(user).value === 'gold-plus' ? 2 : 5) === 0;
    const batch = users
      .filter(takes)
      .map((user) => ({ type: 'track', event: 'Loan Taken', userId: `u${user}` }));
    await post('/v1/batch', { batch });
    const { variants, metrics } = JSON.parse((await project.cli('results', 'loan-copy', '--json')).stdout);
    const arms = ['gold', 'gold-plus'].map((variant) =>
      good.filter((user) => answers.get(user).value === variant),
    );
    const [controlMean, mean] = arms.map((arm) => expect.closeTo(arm.filter(takes).length / arm.length, 10));
    expect(variants.map(({ units }) => units)).toEqual(arms.map((arm) => arm.length));
    expect(metrics[0].comparisons[0]).toMatchObject({ controlMean, mean });
    expect(variants[1].recommendation).toBe('ship');
  } finally {
    await server.remove();
  }
});
