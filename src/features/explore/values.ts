import { cellText } from '../../core/pipeline/csv.js';
import { parseFormula, pointedAt } from '../../core/pipeline/syntax.js';
import type { Cell } from '../../core/pipeline/table.js';
import type { Request } from './job.js';
import type { Answer, Values, ValuesRequest } from './queries.schemas.js';

export const LISTED = 100;
/** A search among this many needs no query of its own, so typing one is answered from the cache. */
const SEARCHED = 5000;

/** `among` is a pipeline that leaves some of the dataset's own rows. */
export type ListRequest = ValuesRequest & { among?: string };

/** A field's most frequent values. They come from a pipeline, so a viewer's row filters and masks hold. */
export async function listValues(
  { dataset, among = `from ${dataset}`, field, search = '', viewer }: ListRequest,
  timeZone: string,
  run: (request: Request) => Promise<Answer>,
): Promise<Values> {
  try {
    parseFormula(field, timeZone);
  } catch (error) {
    throw pointedAt(error, field);
  }
  const sought = search.toLowerCase();
  const where = (condition: string): Promise<Answer> =>
    run({
      pipeline: `${among} | by value = ${field}\nmeasure rows = count() | where ${condition} | sort rows desc, value`,
      limit: SEARCHED,
      viewer,
    });
  const matching = ({ rows }: Answer): unknown[] =>
    rows
      .map(([value]) => value)
      .filter((value) =>
        cellText(value as Cell)
          .toLowerCase()
          .includes(sought),
      );

  const frequent = await where('has(value)');
  const found = matching(frequent);
  const mayHaveMore =
    frequent.truncated && found.length < LISTED && ['text', 'any'].includes(frequent.columns[0]!.type);
  const rarer = mayHaveMore ? matching(await where(`contains(lower(value), ${JSON.stringify(sought)})`)) : [];
  return { values: [...new Set([...found, ...rarer])].slice(0, LISTED) };
}
