import type { z } from 'zod';
import { parseFormula } from '../pipeline/syntax.js';
import { Refusal } from '../refusal.js';
import { lineSchema } from '../text.js';
import { filterSql } from './filter.js';

const formulas = ['filter', 'value', 'oncePer'] as const;

type Source = Partial<Record<'event' | 'dataset' | (typeof formulas)[number], string | undefined>>;

const propertySchema = lineSchema.regex(
  /^properties(\.[^.]+)+$/,
  'Name an event property, such as properties.amount',
);

function faultIn({ dataset }: Source, field: (typeof formulas)[number], text: string): string | undefined {
  try {
    if (dataset !== undefined) parseFormula(text, 'UTC');
    else if (field === 'filter') filterSql(text);
    else return propertySchema.safeParse(text).error?.issues[0]?.message;
    return undefined;
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
}

/** What can be told of a metric's events or rows without the datasets at hand. */
export function checkSource(source: Source, context: z.RefinementCtx): void {
  const report = (field: string, message: string | undefined): void => {
    if (message !== undefined) context.addIssue({ code: 'custom', path: [field], message });
  };
  const { event, dataset } = source;
  if (event === undefined && dataset === undefined) report('event', 'Name an event, or a dataset');
  if (event !== undefined && dataset !== undefined)
    report(
      'event',
      `Give an event or a dataset. To read these of a dataset, filter by event == ${JSON.stringify(event)}`,
    );
  for (const field of formulas)
    report(field, source[field] ? faultIn(source, field, source[field]) : undefined);
}
