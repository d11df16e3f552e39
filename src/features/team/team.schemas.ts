import { z } from 'zod';
import { keySchema, lineSchema, timeZoneSchema } from '../../core/text.js';

const email = z.string().trim().toLowerCase().max(254).pipe(z.email('Give an e-mail address'));

export const setupSchema = z.strictObject({
  token: z.string(),
  name: lineSchema,
  email,
  password: z.string().min(10, 'Use at least 10 characters').max(1000),
});

export const signInSchema = z.strictObject({ email, password: z.string().max(1000) });

export const sessionSchema = z.object({
  hasOwner: z.boolean(),
  actor: z.object({ name: z.string(), role: z.string() }).nullable().describe('Null when not signed in.'),
});

export const newTokenSchema = z.strictObject({ name: lineSchema });

export const credentialSchema = z.object({
  id: z.uuid(),
  name: z.string(),
  hint: z.string().describe('The first characters of the secret.'),
  createdAt: z.iso.datetime(),
});

const keyKind = z.enum(['server', 'client']);

export const newKeySchema = z.strictObject({ kind: keyKind, name: lineSchema.optional() });

export const keyViewSchema = credentialSchema.extend({ kind: keyKind });

export const projectEditSchema = z.strictObject({
  name: lineSchema.optional(),
  timeZone: timeZoneSchema.optional(),
});

export const newProjectSchema = projectEditSchema.extend({ key: keySchema });

export const newEnvironmentSchema = z.strictObject({ key: keySchema });

export const projectSchema = z
  .object({
    key: z.string(),
    name: z.string(),
    timeZone: z.string(),
    simulated: z.boolean().describe('Its traffic is made up.'),
    environments: z.array(z.string()),
  })
  .meta({ id: 'Project' });

export const auditQuerySchema = z.object({
  project: keySchema.optional(),
  before: z.coerce
    .number()
    .int()
    .min(1)
    .max(2 ** 31 - 1)
    .optional()
    .describe('Only entries with a lower id.'),
});

export const auditEntrySchema = z.object({
  id: z.int(),
  at: z.iso.datetime(),
  actor: z.string(),
  action: z.string(),
  subject: z.string(),
  project: z.string().nullable(),
  environment: z.string().nullable(),
  before: z.unknown(),
  after: z.unknown(),
});

export type Setup = z.output<typeof setupSchema>;
export type SignIn = z.output<typeof signInSchema>;
export type Session = z.output<typeof sessionSchema>;
export type CredentialView = z.output<typeof credentialSchema>;
export type NewKey = z.output<typeof newKeySchema>;
export type KeyView = z.output<typeof keyViewSchema>;
export type ProjectEdit = z.output<typeof projectEditSchema>;
export type NewProject = z.output<typeof newProjectSchema>;
export type ProjectView = z.output<typeof projectSchema>;
export type AuditQuery = z.output<typeof auditQuerySchema>;
