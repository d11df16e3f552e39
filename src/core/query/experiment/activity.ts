import { usable } from '../amount.js';
import { type Aggregate, call, column, type Expression, value, when } from '../expression.js';
import { columnsNamed, type Relation, select } from '../relation.js';
import { type Facts, factsOf, reachOf } from './facts.js';
import type { Owners } from './identity.js';
import type { Part, Span, Total } from './parts.js';
import type { Study } from './study.js';

const aggregates = {
  count: 'count',
  added: 'count',
  sum: 'sum',
  first: 'min',
  last: 'max',
  times: 'collect',
  amounts: 'collect',
  members: 'collectDistinct',
  lowCurrency: 'min',
  highCurrency: 'max',
} as const satisfies Record<Total['of'], Aggregate>;

function boundsOf({ from, until, cutoff }: Span, reach: number): Expression[] {
  const since = column('since');
  return [
    ...(from > reach ? [call('atLeast', since, value(from))] : []),
    ...(until === null ? [] : [call('less', since, value(until))]),
    ...(cutoff === null ? [] : [call('less', column('at'), value(cutoff))]),
  ];
}

function operandOf({ stream, total }: Part, facts: Facts): Expression {
  if ('value' in total) return usable(facts.amount(stream, total.value));
  if (total.of === 'members') return facts.member(total.unit);
  if (total.of === 'count') return value(true);
  return total.of.endsWith('Currency') ? facts.currency(stream) : column('since');
}

/** Scans the events once. Gives a row for each `unit` that has any, with a column for each part. */
export function activityOf(study: Study, owners: Owners, parts: readonly Part[]): Relation {
  const facts = factsOf(study, owners, parts);
  const reach = reachOf(parts);
  const totalOf = (part: Part): Expression => {
    const conditions = [facts.isOf(part.stream), ...boundsOf(part.span, reach)];
    return call(aggregates[part.total.of], when(conditions, operandOf(part, facts)));
  };
  return select({
    from: facts.relation,
    groups: columnsNamed(['unit']),
    columns: Object.fromEntries(parts.map((part) => [part.name, totalOf(part)])),
  });
}

/** A part's total over two sets of events, from its total over each. */
export function combined({ total }: Part, a: Expression, b: Expression): Expression {
  switch (aggregates[total.of]) {
    case 'count':
    case 'sum':
      return call('add', call('coalesce', a, value(0)), call('coalesce', b, value(0)));
    case 'min':
      return call('lesser', a, b);
    case 'max':
      return call('greater', a, b);
    case 'collect':
      return call('concat', a, b);
    case 'collectDistinct':
      return call('distinctItems', call('concat', a, b));
  }
}
