import { listOf, objectOf, oneOf, searchOf, text } from '../../shell/search';
import { questionIn } from './question/question';
import { chartKinds } from './result/charts';
import type { Span } from './result/result';

export const looks = ['changed', 'apart', 'rows'] as const;

export const exploreSearch = searchOf({
  ask: questionIn,
  /** Written by hand. It takes the place of the builder's. */
  pipeline: text,
  chart: oneOf(chartKinds),
  pick: listOf(
    objectOf<Span>({ column: text, first: (raw) => raw, last: (raw) => raw }, 'column', 'first', 'last'),
  ),
  look: oneOf(looks),
  against: oneOf(['previous', 'week', 'year']),
});

export type ExploreState = ReturnType<typeof exploreSearch>;
