/** Something that an environment serves has changed, or a declared attribute of its project. */
export const RULEBOOK_CHANGED = 'rulebook-changed';

/** Announced after `RULEBOOK_CHANGED`, when something was deleted or an attribute may have become sensitive. */
export const RULEBOOK_NARROWED = 'rulebook-narrowed';
