import type { Answer, Context } from './evaluator/answer.js';

/** What a server hands to a page, so that its first render already has the answers. */
export interface Bootstrap {
  context: Context;
  answers: Record<string, Answer>;
}

/** Where a page keeps its anonymous id. A server that sets this cookie first decides the id. */
export const ANONYMOUS_ID_COOKIE = 'liftgate_id';
