import { readFileSync } from 'node:fs';
import { analysisOf, refusalOf, scratchFiles } from '../support/analyze.js';
import { liftgate } from '../support/cli.js';
import { expectClose } from '../support/expect-close.js';

const file = scratchFiles();
const columns = ['--variant', 'group', '--control', 'old', '--metric', 'bought', 'spend'];
const header = 'user,group,bought,spend';
const repeat = (count, row) => Array.from({ length: count }, (_, at) => row(at));
const csv = (name, rows, top = header) => file(name, [top, ...rows].join('\n'));

describe.each([
  ['a tidy file', header],
  ['a file under a title', `Checkout test\n${header}`],
])('--unit on %s', (_, top) => {
  const visits = [
    ...['a,old,yes,10', 'a,old,yes,5', 'a,old,no,0', 'b,old,no,1', 'c,old,no,', 'c,old,no,7'],
    ...['d,new,no,2', 'd,new,yes,4', 'e,new,,30', 'f,new,yes,0'],
    ...['x,old,yes,50', 'x,new,yes,50', ',new,yes,99', 'g,,yes,99'],
  ];

  test('combines rows, excludes crossovers and leaves out empty cells, and counts each', async () => {
    const analysis = await analysisOf(csv('visits.csv', visits, top), [...columns, '--unit', 'user']);
    expectClose(analysis, {
      variants: [
        { key: 'old', units: 3 },
        { key: 'new', units: 3 },
      ],
      metrics: [
        { type: 'proportion', comparisons: [{ controlUnits: 3, controlMean: 1 / 3, units: 2, mean: 1 }] },
        { type: 'mean', comparisons: [{ controlUnits: 2, controlMean: 8, units: 3, mean: 12 }] },
      ],
      health: { crossovers: 1 },
      input: { rows: 14, rowsLeftOut: 2, rowsCombined: 5, emptyUnits: { bought: 1, spend: 1 } },
    });
  });

  test('says so in the terminal', async () => {
    const { stdout } = await liftgate([
      'analyze',
      csv('said.csv', visits, top),
      ...columns,
      '--unit',
      'user',
    ]);
    expect(stdout).toContain('5 rows combined with another of the same user');
    expect(stdout).toContain('1 unit excluded: seen in two variants.');
    expect(stdout).toContain('1 unit left out of spend: an empty cell.');
    expect(stdout).toContain('2 rows left out: no variant or no unit.');
  });
});

describe('98% against 95%', () => {
  const rows = [
    ...repeat(1000, (at) => `o${at},old,${at < 950},${at % 7}`),
    ...repeat(1000, (at) => `n${at},new,${at < 980},${at % 7}`),
  ];
  const path = csv('gap.csv', rows);

  test('is answered in a sentence above the table', async () => {
    const { stdout } = await liftgate(['analyze', path, ...columns]);
    expect(stdout).toMatch(/^new lifts bought by 3\.2% \(.+\)\. Ship it\.\n/);
    expect(stdout).toMatch(/new +98\.00% +\+3\.2% \(.+\) +\+3\.00 pp .+ better/);
  });

  test('is a loss when lower is better', async () => {
    const { variants } = await analysisOf(path, [...columns, '--lower-is-better', 'bought']);
    expect(variants[1].recommendation).toBe('roll_back');
  });

  test('is unhealthy if the split was planned otherwise', async () => {
    const { health, variants } = await analysisOf(path, [...columns, '--weights', 'old=90,new=10']);
    expect([health.sampleRatio.ok, variants[1].recommendation]).toEqual([false, 'unhealthy']);
  });

  test.each([
    [
      ['--metric', 'revenue'],
      'There is no column "revenue". The columns are "user", "group", "bought", "spend".',
    ],
    [['--variant', 'arm'], 'There is no column "arm". The columns are "user", "group", "bought", "spend".'],
    [['--control', 'A'], 'has no variant "A". Its variants are "new", "old".'],
    [['--variant', 'user'], 'has over 100 different values'],
    [['--weights', '50/50'], 'as in control=90,treatment=10'],
  ])('%j is refused with what would be right', async (options, message) => {
    expect(await refusalOf(path, [...columns, ...options])).toContain(message);
  });

  test('--html never overwrites the data', async () => {
    const { code } = await liftgate(['analyze', path, ...columns, '--html', path]);
    expect([code, readFileSync(path, 'utf8').split('\n').length]).toEqual([1, 2001]);
  });
});

test('what the first rows suggest does not decide how later ones are read', async () => {
  const rows = [
    ...repeat(2000, (at) => `u${at},${at % 2 ? 'new' : 'old'},0,1`),
    'y,new,2.5,NA',
    'z,old,NaN,1002',
  ];
  const { metrics } = await analysisOf(csv('late.csv', rows), columns);
  expectClose(metrics, [
    { type: 'mean', comparisons: [{ controlUnits: 1000, units: 1001, mean: 2.5 / 1001 }] },
    { type: 'mean', comparisons: [{ controlUnits: 1001, controlMean: 2, units: 1000, mean: 1 }] },
  ]);
});

describe('names from the file stay text', () => {
  const variant = '<img src=x onerror=alert(1)>\x1b[2J\x07';
  const metric = "</style><script>a('&')</script>\x9b";
  const rows = repeat(100, (at) => `${at % 2 ? variant : 'old'},${at % 9}`);
  const path = csv('<b>.csv', rows, `group,${metric}`);
  const options = ['--variant', 'group', '--control', 'old', '--metric', metric];
  const control = /[^\P{Cc}\n]/u;

  test('in the terminal and in a report that loads nothing', async () => {
    const { stdout } = await liftgate(['analyze', path, ...options, '--html', file('report.html')]);
    expect(stdout).toContain('onerror=alert(1)>\\u001b[2J\\u0007');
    expect(stdout).not.toMatch(control);

    const page = readFileSync(file('report.html'), 'utf8');
    expect(page).toContain('&lt;img src=x onerror=alert(1)&gt;');
    expect(page).toContain('&lt;/style&gt;&lt;script&gt;');
    expect(page).toContain('<svg');
    expect(page).not.toMatch(/<(img|script|link|b)\b|url\(/);
  });

  test('in JSON and in a refusal', async () => {
    const { stdout } = await liftgate(['analyze', path, ...options, '--json']);
    expect(stdout).not.toMatch(control);
    expect(JSON.parse(stdout)).toMatchObject({
      variants: [{}, { key: variant }],
      metrics: [{ key: metric }],
    });
    expect(await refusalOf(path, [...options, '--unit', 'user'])).not.toMatch(control);
  });
});
