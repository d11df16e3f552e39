import type { Book } from '../rulebook/book.js';
import { compileCondition } from '../rulebook/condition.js';
import type { Compiled } from '../rulebook/listing.js';
import { invalidInput } from '../validate.js';
import type { Segment } from './definition.js';

export function compileSegment(
  { key, unit, rule, uploaded }: Segment,
  version: number,
  book: Book,
): Compiled {
  if (uploaded === (rule !== null)) {
    throw invalidInput([{ path: ['rule'], message: 'Give either a rule or "uploaded: true"' }]);
  }
  return {
    kind: 'segment',
    config: { key, version, unit, rule: compileCondition('rule', rule, book.scopeFor(unit)) },
  };
}
