import { createHmac, timingSafeEqual } from 'node:crypto';

export interface Preview {
  experiment: string;
  variant: string;
}

type Claims = [experiment: string, variant: string, expiresAt: number];

function signed(secret: string, environmentId: number, text: string): string {
  return `${text}.${createHmac('sha256', secret).update(`${environmentId}.${text}`).digest('base64url')}`;
}

export function tokenOf(secret: string, environmentId: number, preview: Preview, expiresAt: number): string {
  const claims: Claims = [preview.experiment, preview.variant, expiresAt];
  return signed(secret, environmentId, Buffer.from(JSON.stringify(claims)).toString('base64url'));
}

/** Null unless it was signed for this environment and has yet to expire. */
export function readToken(secret: string, environmentId: number, token: string, now: number): Preview | null {
  const [text = ''] = token.split('.', 1);
  const given = Buffer.from(token);
  const expected = Buffer.from(signed(secret, environmentId, text));
  if (given.length !== expected.length || !timingSafeEqual(given, expected)) return null;
  const [experiment, variant, expiresAt] = JSON.parse(Buffer.from(text, 'base64url').toString()) as Claims;
  return now < expiresAt ? { experiment, variant } : null;
}
