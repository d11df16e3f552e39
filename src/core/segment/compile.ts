import { checkSyntax } from '../audience/query.js';
import type { Book } from '../rulebook/book.js';
import { compileCondition } from '../rulebook/condition.js';
import type { Compiled } from '../rulebook/listing.js';
import { invalidInput } from '../validate.js';
import type { Segment } from './definition.js';

export function compileSegment(
  { key, unit, rule, uploaded, query, everyMinutes }: Segment,
  version: number,
  book: Book,
): Compiled {
  if ([rule !== null, query !== undefined, uploaded].filter(Boolean).length !== 1) {
    throw invalidInput([{ path: ['rule'], message: 'Give either a rule, a query or "uploaded: true"' }]);
  }
  if (query !== undefined) checkSyntax(query);
  else if (everyMinutes !== undefined)
    throw invalidInput([{ path: ['everyMinutes'], message: 'Only a query is run again. Remove this' }]);
  return {
    kind: 'segment',
    config: { key, version, unit, rule: compileCondition('rule', rule, book.scopeFor(unit)) },
  };
}
