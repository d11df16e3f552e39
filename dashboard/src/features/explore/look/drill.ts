import { type Dataset, fieldOf } from '../fields';
import { withRange } from '../question/defaults';
import { outlineOf } from '../question/outline';
import type { Filter, Question } from '../question/question';
import { joined } from '../question/write';
import type { Bound } from './focus';

/** Narrows a question to some of its rows, and may split it by another field. */
export interface Drill {
  bounds: readonly Pick<Bound, 'condition' | 'range' | 'fixes' | 'value'>[];
  split?: string;
}

/** One that can be edited, where the builder has one that means the same. */
function filterOf({ condition, fixes = '', value }: Drill['bounds'][number], dataset: Dataset): Filter {
  const type = fieldOf(dataset, fixes)?.type;
  if (type && value === null) return { field: fixes, test: 'isMissing' };
  const isPlain =
    (type === 'text' && typeof value === 'string') || (type === 'number' && typeof value === 'number');
  return isPlain ? { field: fixes, test: 'is', values: [String(value)] } : { field: condition };
}

export function drilledQuestion(
  question: Question,
  dataset: Dataset,
  { bounds, split }: Drill,
): Partial<Question> {
  const range = bounds.find((bound) => bound.range)?.range;
  const zoomed = { ...question, ...(range && withRange(question, dataset, range)) };
  const [rows = [], columns = []] = [zoomed.rows, zoomed.columns].map((list) =>
    list.filter(({ field }) => field !== split && !bounds.some(({ fixes }) => fixes === field)),
  );
  if (split) (question.kind === 'trend' && rows.length === 0 ? rows : columns).push({ field: split });
  const added = bounds.filter((bound) => !bound.range).map((bound) => filterOf(bound, dataset));
  return { range: zoomed.range, rows, columns, filters: [...question.filters, ...added] };
}

export function drilledPipeline(pipeline: string, { bounds, split }: Drill): string {
  const { source, rest, by, measures, binned } = outlineOf(pipeline);
  const narrowed = [...source, ...bounds.map(({ condition }) => `where ${condition}`)];
  const [shape = '', ...later] = rest;
  if (!split || by.some(({ formula }) => formula === split)) return joined(...narrowed, ...rest);
  const figures = measures.length > 0 ? ` measure ${measures.map(({ text }) => text).join(', ')}` : '';
  const regrouped = binned
    ? `${shape}${by.length > 0 ? ',' : ' by'} ${split}`
    : `by ${[...by.map(({ text }) => text), split].join(', ')}${figures}`;
  return joined(...narrowed, regrouped, ...later);
}
