import { type Dataset, type Field, isQuantity } from '../fields';
import { testsFor } from '../question/conditions';
import { grainOf } from '../question/defaults';
import type { Question } from '../question/question';
import { isTemporal } from '../result/charts';

export type ShelfName = 'measures' | 'rows' | 'columns' | 'filters' | 'value';

export interface BuilderProps {
  question: Question;
  dataset: Dataset;
  onChange: (change: Partial<Question>) => void;
}

/** What is being dragged. */
export interface Load {
  field: Field;
}

export function accepts(shelf: ShelfName, { role, type }: Field): boolean {
  return shelf === 'measures' || (role === 'dimension' && (shelf !== 'value' || type === 'number'));
}

/** Where a click puts a field. */
export function shelfFor({ kind, rows }: Question, field: Field): ShelfName {
  if (kind !== 'trend') return kind === 'histogram' && isQuantity(field) ? 'value' : 'columns';
  if (field.role === 'measure' || isQuantity(field) || /(^|[._])id$|Id$/.test(field.path)) return 'measures';
  return rows.length === 0 ? 'rows' : 'columns';
}

export function placing(
  question: Question,
  dataset: Dataset,
  shelf: ShelfName,
  field: Field,
): Partial<Question> {
  const { path, role, type } = field;
  if (!accepts(shelf, field)) return {};
  if (shelf === 'value') return { value: path };
  if (shelf === 'filters')
    return { filters: [...question.filters, { field: path, test: testsFor[type][0] }] };
  if (shelf === 'measures') {
    const aggregate = role === 'measure' ? undefined : isQuantity(field) ? 'sum' : 'distinct';
    return { measures: [...question.measures, { field: path, aggregate }] };
  }
  const [rows, columns] = [question.rows, question.columns].map((list) =>
    list.filter((each) => each.field !== path),
  );
  const dimension = [...question.rows, ...question.columns].find((each) => each.field === path) ?? {
    field: path,
    grain: isTemporal(field) ? grainOf(dataset, path, question.range) : undefined,
  };
  return { rows, columns, [shelf]: [...((shelf === 'rows' ? rows : columns) ?? []), dimension] };
}
