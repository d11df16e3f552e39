import { z } from 'zod';

const instant = z.iso.datetime();
const text = z.string().nullable();
const keyKind = z.enum(['server', 'client']);
const object = z.record(z.string(), z.unknown()).nullable();

const acceptedSchema = z
  .object({
    position: z.int().describe('Grows with each arrival.'),
    receivedAt: instant,
    time: instant.describe("When it happened, after any correction of the sender's clock."),
    originalTime: instant.nullable().describe('The time that the sender gave.'),
    keyKind,
    type: z.string(),
    event: text.describe('The name of a track call.'),
    messageId: text,
    userId: text,
    anonymousId: text,
    properties: object,
    context: object,
    extra: object.describe('Other fields, such as `traits`, `groupId` and `previousId`.'),
  })
  .meta({ id: 'AcceptedEvent' });

const rejectedSchema = z
  .object({
    receivedAt: instant,
    keyKind,
    reason: z.string(),
    event: text,
    excerpt: text.describe('The start of the item as JSON. Null when a whole request was refused.'),
  })
  .meta({ id: 'RejectedEvent' });

export const recentEventsSchema = z.object({
  accepted: z.array(acceptedSchema).describe('Newest first.'),
  rejected: z.array(rejectedSchema).describe('Newest first, since the server started.'),
  placeholders: z
    .array(z.object({ id: z.string(), count: z.int(), lastSeenAt: instant }))
    .describe(
      'Ids such as "undefined" in the events of the last day, most frequent first. They name nobody.',
    ),
});

export const eventNameSchema = z
  .object({ name: z.string(), count: z.int(), lastSeenAt: instant.describe('When one last arrived.') })
  .meta({ id: 'EventName' });

export type AcceptedEvent = z.output<typeof acceptedSchema>;
export type RejectedEvent = z.output<typeof rejectedSchema>;
export type RecentEvents = z.output<typeof recentEventsSchema>;
export type EventName = z.output<typeof eventNameSchema>;
