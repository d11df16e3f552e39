import { z } from 'zod';
import { scheduleSchema } from '../../../core/board/schedule.js';
import { readerSchema } from '../boards.schemas.js';

export const subscriptionSchema = z.strictObject({
  recipients: z
    .array(z.email('Give an address such as pat@example.com').max(254))
    .min(1, 'Give at least one address')
    .max(50)
    .describe('Each gets an e-mail of their own.'),
  schedule: scheduleSchema,
  viewer: readerSchema,
});

const deliverySchema = z.object({
  startedAt: z.iso.datetime(),
  tries: z.int(),
  sent: z.array(z.string()).describe('The recipients whose e-mail the mail server has taken.'),
  waiting: z.array(z.string()).describe('Those for whom there will be another try.'),
  failed: z.array(z.string()).describe('Those for whom there will not.'),
  problems: z.array(z.string()),
});

export const subscriptionViewSchema = z
  .object({
    id: z.string(),
    ...subscriptionSchema.shape,
    viewer: readerSchema.unwrap(),
    dueAt: z.iso.datetime().describe('The next try, or else the next delivery.'),
    delivery: deliverySchema.nullable().describe('The latest.'),
  })
  .meta({ id: 'Subscription' });

export const subscriptionListSchema = z.object({
  canSend: z.boolean().describe('Whether the server has been given a mail server.'),
  subscriptions: z.array(subscriptionViewSchema),
});

export type SubscriptionTerms = z.output<typeof subscriptionSchema>;
export type Delivery = z.output<typeof deliverySchema>;
export type SubscriptionView = z.output<typeof subscriptionViewSchema>;
export type SubscriptionList = z.output<typeof subscriptionListSchema>;
