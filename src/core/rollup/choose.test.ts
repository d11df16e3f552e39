import { choose } from './choose.js';

const NO = Infinity;
const demands = [
  { count: 10, rawMs: 1000 },
  { count: 1, rawMs: 5000 },
];
const option = (name: string, rows: number, costs: number[], exists = false) => ({
  name,
  rows,
  covered: 1e6,
  bytes: rows,
  costs,
  exists,
});
const chosen = (options: ReturnType<typeof option>[], budget = Infinity) =>
  choose(options, { demands, budget, instantMs: 10 }).map(({ name }) => name);

test('the most time saved a row comes first, for as long as the budget lasts', () => {
  const options = [option('large', 900_000, [0.1, NO]), option('small', 100_000, [NO, 0.1])];
  expect(chosen(options)).toEqual(['small', 'large']);
  expect(chosen(options, 950_000)).toEqual(['small']);
  expect(chosen(options, 99_999)).toEqual([]);
});

test('one that a later pick makes needless is left out', () => {
  expect(chosen([option('narrow', 1000, [0.02, NO]), option('wide', 90_000, [0.03, 0.03])])).toEqual([
    'wide',
  ]);
});

test('one that exists is not rebuilt for a slight gain', () => {
  expect(chosen([option('new', 40_000, [0.04, NO]), option('old', 50_000, [0.05, NO], true)])).toEqual([
    'old',
  ]);
});

test('a hundred million rows are not written to save a few seconds', () => {
  expect(chosen([option('huge', 100e6, [NO, 0.1])])).toEqual([]);
});
