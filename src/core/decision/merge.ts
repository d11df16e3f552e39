import { type Content, contentFields, type Field } from './content.js';

export function changedFields(before: Content, after: Content): Field[] {
  return contentFields.filter((field) => JSON.stringify(before[field]) !== JSON.stringify(after[field]));
}

export interface Merge {
  content: Content;
  /** Fields that both sides changed, differently. `content` has the draft's. */
  conflicts: Field[];
}

/** A draft's own changes on top of what is live, so that publishing it undoes nothing published meanwhile. */
export function merge(base: Content, live: Content, draft: Content): Merge {
  const own = changedFields(base, draft);
  const differing = changedFields(live, draft);
  return {
    content: { ...live, ...Object.fromEntries(own.map((field) => [field, draft[field]])) },
    conflicts: changedFields(base, live).filter((field) => own.includes(field) && differing.includes(field)),
  };
}
