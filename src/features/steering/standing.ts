import type { Basis, BriefRow } from './brief.entity.js';
import type { Member } from './fleet.js';

/** An experiment, what its result follows from now, and what was last computed. */
export interface Standing extends Member {
  basis: Basis;
  stored: BriefRow | undefined;
}

/** What has made the stored brief out of date, if anything. */
export function changeSince(
  { basis, stored }: Standing,
  now: number,
): 'definition' | 'time' | 'events' | null {
  if (stored?.definition !== basis.definition) return 'definition';
  if (stored.content.shipped !== null) return null;
  if (stored.expiresAt && stored.expiresAt.getTime() <= now) return 'time';
  return stored.position === basis.position ? null : 'events';
}
