import type { Path } from '#evaluator';
import { fieldText } from '../dataset/field-text.js';
import type { Model } from '../dataset/model.js';
import { printExpression } from '../language/syntax/print.js';
import type { Pipeline, Range } from '../pipeline/stages.js';
import { parseFormula } from '../pipeline/syntax.js';
import { notFound, Refusal } from '../refusal.js';
import type { Board, BoardFilter, Choice } from './definition.js';
import { type Reached, reachOf } from './reach.js';

export function filterOf({ filters }: Board, key: string): BoardFilter {
  const filter = filters.find((candidate) => candidate.key === key);
  if (filter) return filter;
  throw notFound(
    'filter',
    key,
    filters.map((known) => known.key),
  );
}

/** Undefined if the filter has a formula in place of a field. */
export function pathOf({ field }: BoardFilter): Path | undefined {
  try {
    const { expression, calls } = parseFormula(field, 'UTC');
    return expression.op === 'context' && calls.length === 0 ? expression.path : undefined;
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** The pipeline that lists a filter's values. */
export const valuesOf = ({ dataset, field }: BoardFilter): string => `from ${dataset} | by ${field}`;

export function checkChoice(board: Board, { filters, range }: Choice): void {
  for (const key of Object.keys(filters)) filterOf(board, key);
  if (range && !board.rangeFilter)
    throw new Refusal('invalid', 'range-fixed', 'This board does not let its readers choose the period.');
}

/** As a tile that has this reach writes it. Undefined if the filter does not apply there. */
export function fieldIn(reach: readonly Reached[], filter: BoardFilter): string | undefined {
  const holder = reach.find(({ model }) => model.lineage.includes(filter.dataset));
  return holder && fieldText([...holder.aliases, ...pathOf(filter)!]);
}

function conditionOf(field: string, values: Choice['filters'][string]): string {
  // A list has one type, and a JSON field may have several.
  const lists = ['string', 'number', 'boolean']
    .map((type) => values.filter((value) => typeof value === type))
    .filter((list) => list.length > 0)
    .map((value) => `${field} in ${printExpression({ op: 'value', value })}`);
  return [...(values.includes(null) ? [`not has(${field})`] : []), ...lists].join(' or ');
}

function duringOf(range: Range): string {
  return 'last' in range
    ? `during last ${range.last} ${range.grain}s`
    : `during "${range.first}" to "${range.final}"`;
}

/**
 * A tile's pipeline with a reader's choice put before its own stages. A filter applies to its dataset, those made
 * from it and those that join either. `unfiltered` names the filters that were set and do not apply.
 */
export function narrowed(
  text: string,
  { dataset, stages }: Pipeline,
  models: ReadonlyMap<string, Model>,
  board: Board,
  { filters, range }: Choice,
): { pipeline: string; unfiltered: string[] } {
  const reach = reachOf(models, dataset.key);
  const added: string[] = [];
  const unfiltered: string[] = [];

  let rest = text;
  if (range) {
    const own = stages.filter(({ kind }) => kind === 'during');
    for (const { from, to } of own.toReversed())
      rest = rest.slice(0, from) + duringOf(range) + rest.slice(to);
    if (!reach[0]?.model.time) unfiltered.push('period');
    else if (own.length === 0) added.push(duringOf(range));
  }
  for (const [key, values] of Object.entries(filters)) {
    if (values.length === 0) continue;
    const filter = filterOf(board, key);
    const field = fieldIn(reach, filter);
    if (field) added.push(`where ${conditionOf(field, values)}`);
    else unfiltered.push(filter.label);
  }
  return { pipeline: [text.slice(0, dataset.to), ...added].join(' | ') + rest.slice(dataset.to), unfiltered };
}
