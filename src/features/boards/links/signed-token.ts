import { z } from 'zod';
import { type Viewer, viewerSchema } from '../../../core/dataset/viewer.js';
import { Refusal } from '../../../core/refusal.js';
import { about, validate } from '../../../core/validate.js';

const LONGEST_LIFE_S = 86_400;
const CLOCK_SKEW_S = 60;

const ignored = z.unknown().optional();

/** Strict, because a misspelt claim would be a limit that nothing applies. */
const claimsSchema = z.strictObject({
  link: z.string(),
  exp: z.number('Give the time at which it expires, in seconds since 1970'),
  nbf: z.number().default(0),
  attributes: viewerSchema.shape.attributes.unwrap().optional(),
  ...Object.fromEntries(['iat', 'iss', 'sub', 'aud', 'jti'].map((name) => [name, ignored])),
});

export interface SignedToken {
  link: string;
  message: string;
  /** In hexadecimal. */
  signature: string;
  payload: unknown;
}

function decode(part: string): unknown {
  try {
    return JSON.parse(Buffer.from(part, 'base64url').toString());
  } catch {
    return undefined;
  }
}

/** The parts of a JSON Web Token signed with HS256. Nothing in them is to be trusted yet. */
export function splitToken(text: string): SignedToken | undefined {
  const [, header = '', body = '', signature = ''] = /^([\w-]+)\.([\w-]+)\.([\w-]+)$/.exec(text) ?? [];
  const payload = decode(body);
  const named = z.object({ link: z.uuid() }).safeParse(payload).data;
  if (!named || !z.object({ alg: z.literal('HS256') }).safeParse(decode(header)).success) return undefined;
  return {
    link: named.link,
    message: `${header}.${body}`,
    signature: Buffer.from(signature, 'base64url').toString('hex'),
    payload,
  };
}

export const expired = (): Refusal =>
  new Refusal('unauthenticated', 'link-expired', 'This link has expired. Ask for a new one.');

/** For a token whose signature holds. */
export function attributesOf({ payload }: SignedToken, now: number): Viewer['attributes'] | undefined {
  try {
    const { exp, nbf, attributes } = validate(claimsSchema, payload);
    if (exp > now / 1000 + LONGEST_LIFE_S + CLOCK_SKEW_S)
      throw new Refusal(
        'invalid',
        'token-too-long-lived',
        'exp may be at most 24 hours ahead. Give it in seconds since 1970.',
      );
    if (nbf > now / 1000 + CLOCK_SKEW_S)
      throw new Refusal('unauthenticated', 'link-invalid', 'nbf has yet to come.');
    if (exp > now / 1000) return attributes;
  } catch (error) {
    throw about('The signed token', 'token', error);
  }
  throw expired();
}
