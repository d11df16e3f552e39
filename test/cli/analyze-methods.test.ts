import { readFileSync } from 'node:fs';
import vectors from '../fixtures/vectors.json';
import { analysisOf, refusalOf, scratchFiles } from '../support/analyze.js';
import { liftgate } from '../support/cli.js';
import { expectClose } from '../support/expect-close.js';

const file = scratchFiles();
const options = (text) => `--variant group --control old ${text}`.split(' ');
const repeat = (count, row) => Array.from({ length: count }, (_, at) => row(at));
const csv = (name, header, rows) => file(name, [header, ...rows].join('\n'));
const vector = (id) => vectors.cases.find((each) => each.id === id).expected;

describe.each([
  ['a tidy file', ''],
  ['a file under a title', 'Checkout test\n'],
])('%s', (_, title) => {
  test('covariates may be numbers or categories, and may be missing', async () => {
    // The outcome is exactly a sum of effects, so only a right adjustment gives 3 in spite of the unlike groups.
    const rows = repeat(600, (at) => {
      const isNew = at >= 300;
      const before = at % (isNew ? 5 : 7) === 0 ? '' : at % (isNew ? 17 : 11);
      const [plan, bonus] = [
        ['F', 0],
        [' f', 0],
        ['M', 4],
        ['', -2],
        ['Other', 9],
      ][at % (isNew ? 8 : 13)] ?? ['F', 0];
      return `${isNew ? 'new' : 'old'},${3 * isNew + (before === '' ? 20 : 2 * before) + bonus},${before},${plan}`;
    });
    const path = csv('covariates.csv', `${title}group,spend,before,plan`, rows);
    const { metrics, input } = await analysisOf(path, options('--metric spend --covariate before plan'));
    expectClose(metrics[0].comparisons[0], {
      units: 300,
      difference: { estimate: 3 },
      status: 'no_variance',
    });
    expect(metrics[0].comparisons[0].adjustment.covariates.sort()).toEqual([
      'before',
      'before: missing',
      'plan: M',
      'plan: Other',
      'plan: missing',
    ]);
    expect(input.notes).toContain('"F" and "f" were read as one plan.');
  });

  test("X9: rows add up to units, whose level is their first row's", async () => {
    const rows = [
      ...['a,old,free,10,1,100', 'a,old,pro,20,2,300', 'b,old,,0,0,', 'c,old,pro,6,1,200'],
      ...['d,new,free,8,1,50', 'e,new,pro,,1,70', 'x,old,pro,99,1,999', 'x,new,pro,99,1,999'],
    ];
    const path = csv('rows.csv', `${title}user,group,plan,spend,orders,load`, rows);
    const asked = options(
      '--unit user --metric orders --ratio spend/orders --event-quantile load:50 --by plan',
    );
    const { metrics, breakdown, health, input } = await analysisOf(path, asked);
    expectClose(
      metrics.map(({ comparisons }) => comparisons[0]),
      [
        { controlMean: 4 / 3, mean: 1 },
        { controlMean: 9, mean: 8, units: 1 },
        { controlMean: 200, mean: 60 },
      ],
    );
    expect(breakdown.levels.map(({ value, units }) => [value, units])).toEqual([
      ['free', 2],
      ['pro', 2],
      [null, 1],
    ]);
    expect(breakdown.levels[0].metrics[0].comparisons[0].controlMean).toBe(3);
    expect(health.crossovers).toBe(1);
    expect(input.notes).toContain('plan differs between the rows of 1 unit. The first row counts.');
  });
});

test('X7: one cap comes from the few who buy, and the others count as zeros', async () => {
  const rows = repeat(1000, (at) => `${at % 2 ? 'new' : 'old'},${[10, 20, 30, 40, 1040][at] ?? 0}`);
  const asked = options(`--metric spend --cap spend=99 --html ${file('cap.html')}`);
  const { metrics } = await analysisOf(csv('cap.csv', 'group,spend', rows), asked);
  expectClose(metrics, [
    { cap: 40 + 0.96 * 1000, comparisons: [{ controlMean: 1040 / 500, mean: 60 / 500 }] },
  ]);
  expect(readFileSync(file('cap.html'), 'utf8')).toContain('Values are capped at 1,000.00 in all variants.');
});

test('periods are compared within themselves, each against its own weights', async () => {
  const cell = (week, group, n, x) => repeat(n, (at) => `${week},${group},${at < x}`);
  const rows = [
    cell(1, 'old', 9000, 900),
    cell(1, 'new', 1000, 100),
    cell(2, 'old', 5000, 1000),
    cell(2, 'new', 5000, 1000),
  ];
  const path = csv('periods.csv', 'week,group,bought', rows.flat());
  const asked = options('--metric bought --period week --weights 1:old=9,new=1');
  const { health, metrics } = await analysisOf(path, [...asked, '--weights', '2:old=1,new=1']);
  const [lower, upper] = vector('stratified/simpson').ci;
  expectClose(metrics[0].comparisons[0].difference, { estimate: 0, lower, upper });
  expect(health.ok).toBe(true);
  expect(await refusalOf(path, asked)).toContain('has periods that --weights does not name: "2"');
});

describe('roles', () => {
  const rows = repeat(
    4000,
    (at) =>
      `u${at},${at % 2 ? 'new' : 'old'},${at % 10 < 2 || at % 10 === 3},${(at % 7) + (at % 2)},${at === 3000 ? 'many' : at}`,
  );
  const path = csv('roles.csv', 'user,group,bought,errors,visits', rows);

  test('a harmed guardrail outweighs a better goal, in the terminal and the CSV', async () => {
    const asked = options(
      `--metric bought --guardrail errors=2% --lower-is-better errors --csv ${file('out.csv')}`,
    );
    const { stdout } = await liftgate(['analyze', path, ...asked]);
    expect(stdout).toMatch(/^new raises errors by .+ although it lifts bought .+ Roll it back\.\n/);
    expect(readFileSync(file('out.csv'), 'utf8')).toMatch(
      /\nerrors,errors,guardrail,.+,breached,0\.02,.+,roll_back\r\n/,
    );
  });

  test.each([
    ['--metric bought --covariate visits', 'line 3002, column "visits": "many" is not a number'],
    ['--metric bought --covariate bought', 'must be measured before the experiment'],
    ['--metric bought --by user', 'too many for --by'],
    ['--metric bought --guardrail bought', 'is given two roles'],
    ['--metric errors --cap errors=0.99', 'such as 99'],
    ['--ratio errors', 'must name two columns'],
  ])('%s is refused with what would be right', async (asked, message) => {
    expect(await refusalOf(path, options(asked))).toContain(message);
  });
});

test.each([
  ['proportion/canary_98_v_95_n500_fixed', ['490/500', '475/500']],
  ['mean/basic', ['old=10+-4/1000', 'new=10.5±5/1100']],
])('compare gives %s from totals alone', async (id, totals) => {
  const { p, ci } = vector(id);
  const { metrics } = JSON.parse((await liftgate(['compare', ...totals, '--json'])).stdout);
  expectClose(metrics[0].comparisons[0], { p, difference: { lower: ci[0], upper: ci[1] } });
});

test('compare names the totals that cannot be', async () => {
  const { code, stderr } = await liftgate(['compare', '98/100', '105/100']);
  expect([code, stderr.trim()]).toEqual([1, '"105/100": There cannot be more conversions than units.']);
});
