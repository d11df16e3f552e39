import { z } from 'zod';
import { pathText } from '#evaluator';
import type { Operator } from '../operator.js';
import type { Call, Named } from '../stages.js';
import { faultAt } from '../syntax.js';
import type { Cell } from '../table.js';
import { checkUsage, constantOf, numeric } from './arguments.js';
import { evenEdges, logEdges, roundEdges } from './bins.js';
import { resultOf } from './result.js';

const MOST_BINS = 200;
const MOST_FILLED = 100_000;

type Extent = [least: number, most: number, leastPositive: number | null, fractions: number];

function layoutOf(call: Call): (extent: Extent) => number[] {
  const { options } = call;
  const bins = constantOf(
    options.bins,
    z.int().min(2).max(MOST_BINS).default(30),
    `Give from 2 to ${MOST_BINS} bins.`,
  );
  const width = constantOf(options.width, z.number().positive().optional(), 'A width is a number above 0.');
  const scale = constantOf(
    options.scale,
    z.enum(['linear', 'log']).default('linear'),
    'The scale is "linear" or "log".',
  );
  if (options.width && (options.bins || scale === 'log'))
    throw faultAt(
      options.width,
      'wrong-arguments',
      'A width goes with neither bins nor a log scale. Remove one.',
    );

  return ([least, most, leastPositive, fractions]) => {
    const size = Math.max(-least, most);
    if (size > 1e300)
      throw faultAt(
        call,
        'too-large',
        'Some values are too large to count in bins. Leave them out with "where".',
      );
    if (width !== undefined) {
      if ((most - least) / width < MOST_BINS && width > size * 1e-12) return evenEdges(least, most, width);
      const message = `The values run from ${least} to ${most}, which takes over ${MOST_BINS} bins of this width. Widen it, or narrow them with "where".`;
      throw faultAt(options.width!, 'too-large', message);
    }
    if (scale === 'linear' || leastPositive === null) return roundEdges(least, most, bins, fractions === 0);
    return least > 0 ? logEdges(least, most, bins) : [least, ...logEdges(leastPositive, most, bins - 1)];
  };
}

/** A search among the edges. Dividing by the width would round some values into the bin below. */
function binFormula(edges: readonly number[], first = 0, last = edges.length - 2): string {
  if (first === last) return String(first);
  const middle = Math.ceil((first + last) / 2);
  const [below, above] = [binFormula(edges, first, middle - 1), binFormula(edges, middle, last)];
  return `(if __x < ${edges[middle]!.toExponential()} then ${below} else ${above})`;
}

export const histogram: Operator = {
  name: 'histogram',
  signature: 'histogram(number, bins = 30) by fields',
  description: 'Counts rows in ranges of a number, each from `low` up to but without `high`.',

  async apply(input, call, by, bench) {
    checkUsage(histogram, call, { args: [1, 1], options: ['bins', 'width', 'scale'] });
    const layOut = layoutOf(call);
    const named = (text: string, at: number): Named => ({ name: `__${at}`, formula: bench.formula(text) });
    const x = { name: '__x', formula: bench.formula(`number${numeric(input, call.args[0]!)}`) };
    const numbers = input.select([...by, x]).where(bench.formula('has(__x)'));

    const extents = ['min(__x)', 'max(__x)', 'min(__x, where = __x > 0)', 'count(where = __x > floor(__x))'];
    const [extent] = (await bench.fetch(numbers.group([], extents.map(named)))).rows;
    const edges = typeof extent?.[0] === 'number' ? layOut(extent as Extent) : [];
    const fields = numbers.columns.slice(0, -1).map((field) => ({ ...field, role: 'dimension' as const }));
    const keys = [
      ...fields.map(({ name }) => pathText('context', [name])),
      edges.length > 0 ? binFormula(edges) : '0',
    ];
    const counted =
      edges.length > 0
        ? await bench.fetch(numbers.group(keys.map(named), [named('count()', keys.length)]))
        : { rows: [] };

    const groups = new Map<string, { cells: Cell[]; counts: Map<Cell, Cell> }>();
    for (const row of counted.rows) {
      const cells = row.slice(0, -2);
      const group = groups.get(JSON.stringify(cells)) ?? { cells, counts: new Map<Cell, Cell>() };
      group.counts.set(row.at(-2)!, row.at(-1)!);
      groups.set(JSON.stringify(cells), group);
    }
    if (groups.size * edges.length > MOST_FILLED)
      throw faultAt(call, 'too-large', `There are ${groups.size} groups. Use fewer bins, or split by less.`);
    return resultOf(
      bench,
      call,
      [
        ...fields,
        { name: 'low', type: 'number', role: 'dimension' },
        { name: 'high', type: 'number', role: 'dimension' },
        { name: 'count', type: 'number', role: 'measure', additive: true },
      ],
      [...groups.values()].flatMap(({ cells, counts }) =>
        edges.slice(1).map((high, bin) => [...cells, edges[bin]!, high, counts.get(bin) ?? 0]),
      ),
    );
  },
};
