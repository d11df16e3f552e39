import type { Answer, Context } from './evaluator/answer.js';

/** What a server hands to a page, so that its first render already has the answers. */
export interface Bootstrap {
  context: Context;
  answers: Record<string, Answer>;
}
