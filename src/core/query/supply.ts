import { bucketOf, within } from './buckets.js';
import { call, choice, column, type Expression, value } from './expression.js';
import type { DistinctNeed, Need, ScanNeed, Slice, Total } from './need.js';
import { type Columns, columnsNamed, type Relation, select } from './relation.js';

/** Rows that `raw` computes from what is stored, unless something faster supplies them. */
export function needing(need: Need, raw: Relation): Relation {
  return { kind: 'need', need, raw };
}

/** Offers each need from the outside in. The needs within one that is not supplied are offered too. */
export function withNeeds(plan: Relation, supply: (need: Need) => Relation | undefined): Relation {
  const known = new Map<Relation, Relation>();
  const change = (node: Relation): Relation => {
    switch (node.kind) {
      case 'need':
        return supply(node.need as Need) ?? visit(node.raw);
      case 'select':
        return {
          ...node,
          from: visit(node.from),
          ...(node.join && { join: { ...node.join, relation: visit(node.join.relation) } }),
        };
      case 'union':
        return { ...node, parts: node.parts.map(visit) };
      case 'shared':
        return { ...node, relation: visit(node.relation) };
      case 'table':
      case 'single':
        return node;
    }
  };
  const visit = (node: Relation): Relation => {
    if (!known.has(node)) known.set(node, change(node));
    return known.get(node)!;
  };
  return visit(plan);
}

/** The outermost needs. */
export function needsOf(plan: Relation): Need[] {
  const needs: Need[] = [];
  withNeeds(plan, (need) => (needs.push(need), plan));
  return needs;
}

/** These columns of each of the slice's stored rows. */
export function rowsIn({ store, time, period, where }: Slice, columns: Columns): Relation {
  return select({ from: store.source, where: [...store.scope, ...within(time, period), ...where], columns });
}

/** What one row adds to a total. */
export function shareOf(total: Total): Expression {
  if (!total.value) return value(1);
  return total.of === 'count' ? choice([[call('has', total.value), value(1)]], value(0)) : total.value;
}

export function scanOf(need: ScanNeed): Relation {
  const { keys, grain, time, timeZone, totals } = need;
  return rowsIn(need, {
    ...keys,
    ...(grain && { bucket: bucketOf(time, grain, timeZone) }),
    ...Object.fromEntries(Object.entries(totals).map(([name, total]) => [name, shareOf(total)])),
  });
}

export function distinctOf({ unit, ...need }: DistinctNeed): Relation {
  const scan: ScanNeed = { ...need, kind: 'scan', keys: { ...need.keys, unit }, totals: {} };
  return select({
    from: needing(scan, scanOf(scan)),
    groups: columnsNamed([...Object.keys(need.keys), ...(need.grain ? ['bucket'] : [])]),
    columns: { units: call('countDistinct', column('unit')) },
  });
}
