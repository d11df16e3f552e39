import { bucketOf, startOf } from '../query/buckets.js';
import { column, type Expression } from '../query/expression.js';
import type { Need, ScanNeed, Total } from '../query/need.js';
import { grains } from '../query/period.js';
import type { Columns } from '../query/relation.js';
import { rewrite } from '../query/rewrite.js';
import { signatureOf } from './fields.js';
import type { Origin } from './kind.js';

/** Stand for a row's local day and its hour, as if they were stored columns. */
export const DAY = column('(day)');
export const HOUR = column('(hour)');

/** A scan whose buckets are all among its keys, and are made from `DAY` and `HOUR` where they can be. */
export interface Reading extends Pick<ScanNeed, 'keys' | 'totals' | 'where'> {
  readonly expressions: readonly Expression[];
}

const bucketsByClock = new Map<string, Map<string, Expression>>();
const readings = new WeakMap<Need, Reading>();

function bucketsOf({ time, timeZone }: Origin): Map<string, Expression> {
  const clock = timeZone + signatureOf(time);
  const buckets =
    bucketsByClock.get(clock) ??
    new Map(
      grains
        .filter((grain) => grain !== 'minute')
        .map((grain) => [
          signatureOf(bucketOf(time, grain, timeZone)),
          grain === 'hour' ? HOUR : grain === 'day' ? DAY : startOf(grain, DAY),
        ]),
    );
  bucketsByClock.set(clock, buckets);
  return buckets;
}

const expressionKinds = new Set<unknown>(['column', 'call', 'choice', 'property', 'element']);

function expressionsIn(data: unknown): Expression[] {
  if (typeof data !== 'object' || data === null) return [];
  return 'kind' in data && expressionKinds.has(data.kind)
    ? [data as Expression]
    : Object.values(data).flatMap(expressionsIn);
}

/** The scan that a need is computed from when nothing supplies it whole. Of an unknown kind, all that it mentions. */
export function scanBeneath(need: Need): ScanNeed {
  if (need.kind === 'scan') return need;
  const { store, time, timeZone, period, where, ...rest } = need;
  const mentioned = [...expressionsIn(rest), ...(need.kind === 'distinct' ? [] : [time])];
  const keys = Object.fromEntries(mentioned.entries());
  const grain = need.kind === 'distinct' ? need.grain : null;
  return { kind: 'scan', store, time, timeZone, period, where, grain, keys, totals: {} };
}

function read(need: ScanNeed): Reading {
  const { grain, time, timeZone } = need;
  const buckets = bucketsOf(need);
  const change = (node: Expression): Expression => rewrite(node, (part) => buckets.get(signatureOf(part)));
  const named = Object.entries({ ...need.keys, ...(grain && { bucket: bucketOf(time, grain, timeZone) }) });
  const keys: Columns = Object.fromEntries(named.map(([name, node]) => [name, change(node)]));
  const totals: Record<string, Total> = Object.fromEntries(
    Object.entries(need.totals).map(([name, { of, value }]) => [
      name,
      value ? { of, value: change(value) } : { of },
    ]),
  );
  const where = need.where.map(change);
  const values = Object.values(totals).flatMap(({ value }) => value ?? []);
  return { keys, totals, where, expressions: [...Object.values(keys), ...where, ...values] };
}

export function readingOf(need: Need): Reading {
  const reading = readings.get(need) ?? read(scanBeneath(need));
  readings.set(need, reading);
  return reading;
}

/** The expression over the store's own columns again. */
export function asStored(node: Expression, { time, timeZone }: Origin): Expression {
  return rewrite(node, (part) => {
    const grain = isSame(part, DAY) ? 'day' : isSame(part, HOUR) ? 'hour' : undefined;
    return grain && bucketOf(time, grain, timeZone);
  });
}

export function isSame(one: Expression, other: Expression): boolean {
  return signatureOf(one) === signatureOf(other);
}
