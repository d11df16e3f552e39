import { addsUp, effectOf, type Movement } from '../../stats/decomposition.js';
import type { Operator } from '../operator.js';
import type { Rows } from '../rows.js';
import type { Named } from '../stages.js';
import type { Cell, Table } from '../table.js';
import { checkUsage, numeric } from './arguments.js';
import { dimensionsOf } from './dimensions.js';
import { earlierRows } from './earlier.js';
import { denominatorOf, isDistinctCount } from './measures.js';
import { figures, resultOf, valueColumns } from './result.js';
import { fetchTogether } from './together.js';

type Part = Movement & { value: Cell };

const nothing: Movement = { before: null, after: null };

/** From each period's rows of a value (if any), the measure and its weight. */
function partsOf(earlier: Table['rows'], later: Table['rows'], isTotal: boolean): Part[] {
  const [before, after] = [earlier, later].map(
    (rows) => new Map(rows.map((row) => [JSON.stringify(row.at(-3)), row])),
  );
  return [...new Map([...before!, ...after!])].map(([key, row]) => {
    const [[from, first], [to, second]] = [before!, after!].map(
      (period) => period.get(key)?.slice(-2) ?? [null, null],
    ) as [[number | null, number | null], [number | null, number | null]];
    const value = row.at(-3) ?? null;
    return isTotal
      ? { value, before: from ?? 0, after: to ?? 0 }
      : { value, before: from, after: to, weights: [first ?? 0, second ?? 0] };
  });
}

export const contribution: Operator = {
  name: 'contribution',
  signature: 'contribution(measure, to = "previous") by fields',
  description:
    "Ranks the values of each field by how far they explain a measure's change from an earlier period.",

  async apply(input, call, by, bench) {
    checkUsage(contribution, call, { args: [1, 1], options: ['to'] });
    const formula = call.args[0]!;
    const periods = [earlierRows(input, call, bench).rows, input];
    numeric(input, formula);
    const denominator = denominatorOf(input, formula, bench);
    const measures = [
      { name: '__measure', formula },
      { name: '__weight', formula: bench.formula(denominator ?? 'count()') },
    ];
    const grouped = (fields: Named[]): Rows[] => periods.map((rows) => rows.group(fields, measures));
    const dimensions = await dimensionsOf(input, by, [], bench);
    const splits = dimensions.flatMap((each) => grouped([{ name: '__value', formula: each.formula }]));
    const fetched = await fetchTogether(bench, [...grouped([]), ...splits]);

    const partsAt = (at: number, isTotal: boolean): Part[] =>
      partsOf(fetched[2 * at]!, fetched[2 * at + 1]!, isTotal);
    const [total = nothing] = partsAt(0, true);
    const isSummed = (at: number): boolean =>
      partsAt(at, true).length > 1 && addsUp(partsAt(at, true), total);
    const isTotal =
      input.group([], measures).columns[0]!.additive === true ||
      isDistinctCount(input, formula, bench) ||
      (denominator === undefined && dimensions.some((_, at) => isSummed(at + 1)));
    const [whole = nothing] = partsAt(0, isTotal);
    const moved = whole.before === null || whole.after === null ? 0 : whole.after - whole.before;
    const hasMoved = Math.abs(moved) > 1e-12 * Math.abs(whole.before ?? 0);

    const unshared: string[] = [];
    const ranked = dimensions.flatMap(({ label }, at) => {
      const parts = partsAt(at + 1, isTotal);
      const isExact = addsUp(parts, whole);
      if (by.length === 0 && parts.length < 2) return [];
      if (!isExact) unshared.push(label);
      return parts.map((part) => {
        const { value, before, after } = part;
        const { effect, mix, excess } = effectOf(part, whole);
        const change = before === null || after === null ? null : after - before;
        const shares = isExact && hasMoved ? [effect / moved, isTotal ? null : mix / moved] : [null, null];
        return { excess, effect, row: [label, value, before, after, change, ...shares, excess] };
      });
    });
    ranked.sort((a, b) => b.excess - a.excess || Math.abs(b.effect) - Math.abs(a.effect));

    const shown = (figure: number | null): string =>
      figure === null ? 'no value' : String(Number(figure.toPrecision(7)));
    bench.notice(`In all, it went from ${shown(whole.before)} to ${shown(whole.after)}.`);
    if (unshared.length > 0)
      bench.notice(
        `Split by ${unshared.join(' or ')}, the parts do not add up to the whole, as with a median or with users who have several values. They are ranked, but have no share.`,
      );
    const columns = [...valueColumns, ...figures('before', 'after', 'change', 'share', 'mix', 'score')];
    return resultOf(
      bench,
      call,
      columns,
      ranked.map(({ row }) => row),
    );
  },
};
