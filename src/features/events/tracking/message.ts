import { unitId } from '#evaluator';
import type { KeyKind } from '../../team/index.js';
import type { EventRow } from '../rows.js';
import { clockError, plausibleTime, statedTime } from './clock.js';
import { EXPOSURE_EVENT, readAssignment } from './experiment-viewed.js';
import {
  type Fields,
  isFields,
  jsonText,
  optionalFields,
  optionalId,
  Rejection,
  requiredId,
  requiredName,
} from './fields.js';
import { limits } from './limits.js';

export const messageTypes = ['track', 'identify', 'alias', 'page', 'screen', 'group'] as const;

/** What a batch says for all its items. */
export interface Envelope {
  sentAt?: unknown;
  context?: unknown;
}

/** Fields with a column of their own, and those that only concern delivery. */
const notExtra = new Set([
  ...['type', 'event', 'messageId', 'userId', 'anonymousId', 'properties', 'context'],
  ...['timestamp', 'originalTimestamp', 'sentAt', 'writeKey', 'integrations', '_metadata'],
]);

function extraFields(message: Fields): Fields | null {
  let entries: [string, unknown][] | undefined;
  for (const field in message) if (!notExtra.has(field)) (entries ??= []).push([field, message[field]]);
  return entries ? Object.fromEntries(entries) : null;
}

function readType(message: Fields): string {
  const type = messageTypes.find((known) => known === message.type);
  if (type === undefined) throw new Rejection(`type must be one of ${messageTypes.join(', ')}.`);
  if (type === 'alias') requiredId(message.previousId, 'previousId');
  if (type === 'group') requiredId(message.groupId, 'groupId');
  return type;
}

function readContext(message: Fields, envelope: Envelope): Fields | null {
  const own = optionalFields(message.context, 'context');
  const shared = optionalFields(envelope.context, "The batch's context");
  return shared ? { ...shared, ...own } : own;
}

/** A unit other than a person, such as an account, is named in the traits or as the group. */
function namesUnit(message: Fields, context: Fields | null): boolean {
  if (unitId(context?.groupId ?? message.groupId) !== undefined) return true;
  return (
    isFields(context?.traits) && Object.values(context.traits).some((trait) => unitId(trait) !== undefined)
  );
}

const length = (text: string | null): number => text?.length ?? 0;

/** Checks one Segment message, or throws a Rejection. */
export function readMessage(
  message: unknown,
  envelope: Envelope,
  keyKind: KeyKind,
  receivedAt: number,
): EventRow {
  if (!isFields(message)) throw new Rejection('An item must be an object.');
  const type = readType(message);
  const event = type === 'track' ? requiredName(message.event, 'event') : null;
  const fields = optionalFields(message.properties, 'properties');
  const contextFields = readContext(message, envelope);
  const assignment = event === EXPOSURE_EVENT ? readAssignment(fields ?? {}, contextFields) : null;

  const userId = optionalId(message.userId, 'userId');
  const anonymousId = optionalId(message.anonymousId, 'anonymousId');
  if (
    userId === null &&
    anonymousId === null &&
    !assignment?.unit &&
    !(event && namesUnit(message, contextFields))
  ) {
    throw new Rejection('userId and anonymousId are both missing. Send at least one.');
  }

  const originalTime = statedTime(message);
  const sentAt = envelope.sentAt ?? message.sentAt;
  const time =
    originalTime === null
      ? receivedAt
      : plausibleTime(originalTime + clockError(message, keyKind, sentAt, receivedAt), receivedAt);

  const messageId = optionalId(message.messageId, 'messageId');
  const properties = jsonText(fields, 'properties');
  const context = jsonText(contextFields, 'context');
  const extra = jsonText(extraFields(message), 'The event');
  const size =
    length(messageId) +
    length(event) +
    length(userId) +
    length(anonymousId) +
    length(properties) +
    length(context) +
    length(extra);
  if (size > limits.eventCharacters) {
    throw new Rejection(
      `The event has ${size} characters and the limit is ${limits.eventCharacters}. Send less.`,
    );
  }
  return {
    messageId,
    type,
    event,
    time,
    originalTime,
    userId,
    anonymousId,
    properties,
    context,
    extra,
    assignment,
    size,
  };
}
