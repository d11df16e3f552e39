const placeholders = `(
  'undefined', 'null', 'NULL', 'None', 'nil', '<nil>', '(null)', 'NaN', 'true', 'false', '[object Object]',
  '[object Promise]', 'anonymous', 'guest', 'unknown', '00000000-0000-0000-0000-000000000000'
)`;

const dropKeys = (table: string, ids: string[]): string =>
  ids.map((id) => `UPDATE ${table} SET ${id}_key = NULL WHERE ${id}_id IN ${placeholders};`).join('\n');

/**
 * A placeholder id keeps its text and has no key. `placeholder` repeats that text, and is otherwise null, so that
 * a search for such events skips nearly every block.
 */
export const botsAndPlaceholders = `
  ALTER TABLE exposures ADD COLUMN bot BOOLEAN DEFAULT false;
  ALTER TABLE events ADD COLUMN placeholder VARCHAR;
  UPDATE events SET placeholder = anonymous_id WHERE anonymous_id IN ${placeholders};
  UPDATE events SET placeholder = user_id WHERE user_id IN ${placeholders};
  ${dropKeys('events', ['user', 'anonymous'])}
  ${dropKeys('exposures', ['unit', 'user', 'anonymous'])}
`;
