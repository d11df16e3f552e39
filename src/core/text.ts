import { z } from 'zod';

/** PostgreSQL stores neither a NUL nor half of a surrogate pair. */
export function isStorable(text: string): boolean {
  return !/[\0\p{Surrogate}]/u.test(text);
}

const storable = z.string().refine(isStorable, 'Remove the NUL or broken Unicode character');

export const keySchema = z
  .string()
  .regex(
    /^[A-Za-z0-9][\w.-]{0,99}$/,
    'Use up to 100 letters, digits, dots, dashes and underscores, starting with a letter or digit',
  );

export const lineSchema = storable.trim().min(1).max(200);

export const paragraphSchema = storable.max(10_000);

/** The language has limits of its own, which it explains. */
export const ruleTextSchema = storable;

export const timeZoneSchema = z.string().transform((name, context) => {
  try {
    // An offset such as +02:00 would ignore summer time.
    if (/^[a-z]/i.test(name))
      return new Intl.DateTimeFormat('en', { timeZone: name }).resolvedOptions().timeZone;
  } catch {
    // Reported below.
  }
  context.addIssue('Give a time zone such as Europe/Berlin or UTC');
  return z.NEVER;
});
