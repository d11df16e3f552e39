import { type Aggregate, call, column, type Expression, later, value, when } from '../expression.js';
import { columnsNamed, type Relation, select } from '../relation.js';
import { datasetFactsOf } from './dataset-facts.js';
import { type Facts, factsOf } from './facts.js';
import { ownersOf } from './identity.js';
import { isStored, type Part, type Span, type Total } from './parts.js';
import { isBefore, type Study } from './study.js';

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
  const [at, start] = [column('at'), column('start')];
  return [
    ...(from > reach ? [call('atLeast', at, later(start, from))] : []),
    ...(until === null ? [] : [call('less', at, later(start, until))]),
    ...(cutoff === null ? [] : [isBefore(at, new Date(cutoff))]),
  ];
}

/** Null in the rows that do not meet the conditions. */
function operandOf({ total }: Part, facts: Facts, conditions: readonly Expression[]): Expression {
  // Not a choice, under which the engine would parse the document again for each total that reads it.
  const field = (number: Expression): Expression =>
    conditions.length === 0 ? number : call('multiply', number, when(conditions, value(1)));
  if ('value' in total) return field(facts.amount(total.value));
  if (total.of.endsWith('Currency')) return field(facts.currency);
  if (total.of === 'members') return when(conditions, column(total.unit));
  return when(conditions, total.of === 'count' ? value(true) : column('at'));
}

function totalOf(part: Part, facts: Facts): Expression {
  const aggregate = aggregates[part.total.of];
  const conditions = [...facts.conditions(part.stream), ...boundsOf(part.span, facts.reach)];
  const total = call(aggregate, operandOf(part, facts, conditions));
  return aggregate === 'count' ? call('toInteger', total) : total;
}

/** From one scan: a row for each `unit` that has any of the parts' events, with a column for each part. */
export function activityOf(
  study: Study,
  enrolment: Relation,
  aliases: Relation | null,
  parts: readonly Part[],
): Relation {
  const facts = parts.every(isStored)
    ? factsOf(study, ownersOf(study, enrolment, aliases), parts)
    : datasetFactsOf(study, enrolment, aliases, parts);
  const columns = Object.fromEntries(parts.map((part) => [part.name, totalOf(part, facts)]));
  return select({ from: facts.relation, groups: columnsNamed(['unit']), columns });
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
