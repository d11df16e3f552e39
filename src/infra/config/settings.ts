import { resolve } from 'node:path';
import { z } from 'zod';
import { Refusal } from '../../core/refusal.js';

const variablesSchema = z.object({
  LIFTGATE_PORT: z.coerce.number('Give a port number').int().min(0).max(65_535).default(4400),
  LIFTGATE_HOST: z.string().default('127.0.0.1'),
  LIFTGATE_DATA: z.string().default('.liftgate'),
  LIFTGATE_PUBLIC_URL: z.url({ protocol: /^https?$/, error: 'Give an http:// or https:// URL' }).optional(),
  LIFTGATE_ADMIN_TOKEN: z
    .string()
    .regex(/^[!-~]+$/, 'Use printable ASCII characters and no spaces')
    .optional(),
  LIFTGATE_LOG_LEVEL: z.enum(['debug', 'info', 'warn', 'error', 'silent']).default('info'),
  LIFTGATE_WAREHOUSE_MEMORY: z
    .string()
    .regex(/^\d+(\.\d+)? ?[MG]i?B$/i, 'Give a size such as 4GB')
    .default('4GB'),
  LIFTGATE_PROFILE_DEADLINE_MS: z.coerce
    .number('Give a number of milliseconds')
    .int()
    .min(1)
    .max(60_000)
    .default(100),
  LIFTGATE_REFRESH_SECONDS: z.coerce.number('Give a number of seconds').min(0.01).max(86_400).default(10),
  LIFTGATE_QUERY_SECONDS: z.coerce.number('Give a number of seconds').min(0.1).max(86_400).default(120),
  LIFTGATE_ROLLUP_GB: z.coerce.number('Give a number of gigabytes').min(0).default(20),
  LIFTGATE_SMTP_URL: z
    .url({ protocol: /^smtps?$/, hostname: /./, error: 'Give an smtp:// or smtps:// URL' })
    .optional(),
  LIFTGATE_MAIL_FROM: z.email('Give an address such as reports@example.com').optional(),
  DATABASE_URL: z.url({ protocol: /^postgres(ql)?$/, error: 'Give a postgres:// URL' }).optional(),
});

const settingsSchema = variablesSchema.refine(
  (given) => !given.LIFTGATE_SMTP_URL || given.LIFTGATE_MAIL_FROM,
  {
    path: ['LIFTGATE_MAIL_FROM'],
    error: 'Give the address that e-mail is sent from, since LIFTGATE_SMTP_URL is set',
  },
);

export type Variables = Partial<Record<string, string>>;

/** The server's configuration, checked as a whole before anything starts. An empty variable counts as unset. */
export class Settings {
  readonly port: number;
  readonly host: string;
  readonly dataFolder: string;
  readonly publicUrl: string | undefined;
  readonly adminToken: string | undefined;
  readonly logLevel: string;
  readonly warehouseMemory: string;
  readonly profileDeadlineMs: number;
  readonly refreshMs: number;
  readonly queryMs: number;
  readonly rollupBytes: number;
  readonly mail: { url: string; from: string } | undefined;
  readonly databaseUrl: string | undefined;

  constructor(
    variables: Variables,
    readonly demo = false,
  ) {
    const parsed = settingsSchema.safeParse(
      Object.fromEntries(Object.entries(variables).filter(([, value]) => value !== '')),
    );
    if (!parsed.success) {
      const lines = parsed.error.issues.map((issue) => `  ${issue.path.join('.')}: ${issue.message}`);
      throw new Refusal('invalid', 'invalid-settings', ['These settings cannot work:', ...lines].join('\n'));
    }
    this.port = parsed.data.LIFTGATE_PORT;
    this.host = parsed.data.LIFTGATE_HOST;
    this.dataFolder = resolve(parsed.data.LIFTGATE_DATA);
    this.publicUrl = parsed.data.LIFTGATE_PUBLIC_URL;
    this.adminToken = parsed.data.LIFTGATE_ADMIN_TOKEN;
    this.logLevel = parsed.data.LIFTGATE_LOG_LEVEL;
    this.warehouseMemory = parsed.data.LIFTGATE_WAREHOUSE_MEMORY;
    this.profileDeadlineMs = parsed.data.LIFTGATE_PROFILE_DEADLINE_MS;
    this.refreshMs = 1000 * parsed.data.LIFTGATE_REFRESH_SECONDS;
    this.queryMs = 1000 * parsed.data.LIFTGATE_QUERY_SECONDS;
    this.rollupBytes = 1e9 * parsed.data.LIFTGATE_ROLLUP_GB;
    const { LIFTGATE_SMTP_URL: url, LIFTGATE_MAIL_FROM: from } = parsed.data;
    this.mail = url && from ? { url, from } : undefined;
    this.databaseUrl = parsed.data.DATABASE_URL;
  }
}
