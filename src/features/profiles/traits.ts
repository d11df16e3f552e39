import { hash } from 'node:crypto';
import { unitId } from '#evaluator';
import { placeholderIds } from '../../core/placeholder.js';
import type { EventRow } from '../events/index.js';
import type { Profiles } from './profiles.js';
import { tooDeep } from './store/limits.js';
import type { Attributes, Update } from './store/record.js';

type Reasons = [position: number, reason: string][];

/** Text is the reason why the traits cannot be taken. */
function updateFrom(row: EventRow, receivedAt: number): Update | string | undefined {
  const { traits, groupId } = JSON.parse(row.extra ?? '{}') as { traits?: unknown; groupId?: unknown };
  if (!traits || Object.keys(traits).length === 0) return undefined;
  if (typeof traits !== 'object' || Array.isArray(traits)) return 'traits must be an object.';
  const unit = row.type === 'group' ? 'groupId' : row.userId === null ? 'anonymousId' : 'userId';
  const id = unitId(unit === 'groupId' ? groupId : row[unit]);
  if (id === undefined) return `${unit} is missing.`;
  if (placeholderIds.includes(id)) return `"${id}" is a placeholder, not an id.`;
  return (
    tooDeep(traits) ?? {
      unit,
      id,
      mode: 'merge',
      attributes: traits as Attributes,
      // A fast clock must not put a value out of reach of later changes.
      time: Math.min(row.time, receivedAt),
      mark: row.messageId === null ? undefined : hash('md5', row.messageId, 'base64').slice(0, 10),
    }
  );
}

/** Merges the traits of `identify` and `group` messages into profiles. */
export async function takeTraits(
  profiles: Profiles,
  environmentId: number,
  rows: readonly EventRow[],
  receivedAt: number,
): Promise<Reasons> {
  const reasons: Reasons = [];
  const updates: Update[] = [];
  const positions: number[] = [];
  rows.forEach((row, position) => {
    const update = updateFrom(row, receivedAt);
    if (typeof update === 'string') reasons.push([position, update]);
    else if (update) positions[updates.push(update) - 1] = position;
  });
  const refused = updates.length > 0 ? await profiles.write(environmentId, updates) : [];
  for (const [at, reason] of refused) reasons.push([positions[at]!, reason]);
  return reasons
    .sort(([a], [b]) => a - b)
    .map(([position, reason]) => [position, `The event was stored, but no profile was changed: ${reason}`]);
}
