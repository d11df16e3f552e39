import { hash } from 'node:crypto';

/** LMDB takes keys of up to 1,978 bytes, and a character takes up to three. */
const LONGEST_ID = 256;

/** The start of every key in a group. No part may hold a NUL. */
export function prefixOf(...parts: (string | number)[]): string {
  return `${parts.join('\0')}\0`;
}

/** An id of any length as the end of a key. Ids that UTF-8 cannot tell apart are hashed too. */
export function idKey(id: string): string {
  return id.length <= LONGEST_ID && !/\p{Surrogate}/u.test(id)
    ? `=${id}`
    : `#${hash('sha256', Buffer.from(id, 'utf16le'), 'base64')}`;
}

export function rangeOf(prefix: string): { start: string; end: string } {
  return { start: prefix, end: `${prefix.slice(0, -1)}\x01` };
}
