import type { DateTime } from 'luxon';
import { equalTo, timeLiteral } from '../question/conditions';
import { rangeOf } from '../question/defaults';
import type { Outline } from '../question/outline';
import { formatCell, formatFigure, timeOf } from '../result/cells';
import { binsOf, isTemporal } from '../result/charts';
import { numberAt, placed, type Result, type Span } from '../result/result';

/** What one span of a selection says about the rows behind it. */
export interface Bound {
  label: string;
  condition: string;
  /** The dimension that it fixes to one value, and that value. */
  fixes?: string;
  value?: unknown;
  /** Set if it is a stretch of the dataset's time. */
  isTime?: boolean;
  /** The same stretch for `during`, if it is of whole days. */
  range?: string;
}

function between(formula: string, from: string, until: string, isClosed = false): string {
  return `${formula} >= ${from} and ${formula} ${isClosed ? '<=' : '<'} ${until}`;
}

function ofBins(result: Result, binned: string, { first, last }: Span): Bound | undefined {
  const { low, high } = binsOf(result)!;
  const end = numberAt(
    result.rows.find((row) => row[low.at] === last),
    high,
  );
  if (typeof first !== 'number' || end === undefined) return undefined;
  return {
    label: `${binned} from ${formatFigure(first)} to ${formatFigure(end)}`,
    condition: between(binned, String(first), String(end)),
  };
}

function boundOf(
  result: Result,
  outline: Outline,
  time: string | null,
  timeZone: string,
  span: Span,
): Bound | undefined {
  const column = placed(result).find(({ name }) => name === span.column);
  if (outline.binned && column?.name === 'low') return ofBins(result, outline.binned, span);
  const part = column && outline.by[column.at];
  if (!column || !part) return undefined;
  const { first, last } = span;
  const values = [...new Set([first, last].map((cell) => formatCell(cell, column, timeZone)))].join(' to ');
  if (part.bucket && first !== null) {
    const { grain, of } = part.bucket;
    const [from, until] = [
      timeOf(first, timeZone),
      timeOf(last, timeZone)
        .plus({ [grain]: 1 })
        .startOf(grain),
    ];
    if (!from.isValid || !until.isValid) return undefined;
    const isDays = column.type === 'date';
    const literal = (end: DateTime): string =>
      timeLiteral((isDays ? end.toISODate() : end.toISO({ suppressMilliseconds: true }))!);
    return {
      label: grain === 'week' ? `The week of ${values}` : values,
      condition: between(of, literal(from), literal(until)),
      isTime: of === time,
      range:
        isDays && of === time ? rangeOf(from.toISODate()!, until.minus({ days: 1 }).toISODate()!) : undefined,
    };
  }
  const formula = part.bucket?.of ?? part.formula;
  if (typeof first === 'number' && typeof last === 'number' && first !== last)
    return {
      label: `${column.name} from ${values}`,
      condition: between(formula, String(Math.min(first, last)), String(Math.max(first, last)), true),
    };
  const condition =
    isTemporal(column) && typeof first === 'string'
      ? `${formula} == ${timeLiteral(first)}`
      : equalTo(formula, first);
  return { label: `${column.name} is ${values}`, condition, fixes: formula, value: first };
}

/** Empty if the selection is not of this result. */
export function focusOf(
  result: Result,
  outline: Outline,
  time: string | null,
  timeZone: string,
  pick: readonly Span[],
): Bound[] {
  const bounds = pick.map((span) => boundOf(result, outline, time, timeZone, span));
  return bounds.every((bound) => bound !== undefined) ? bounds : [];
}
