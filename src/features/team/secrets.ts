import { createHmac, hash, randomBytes, scrypt, timingSafeEqual } from 'node:crypto';

export interface Secret {
  text: string;
  hash: string;
  /** Enough of the text to recognise it in a list. */
  hint: string;
}

export function newSecret(kind: string): Secret {
  const prefix = `lg_${kind}_`;
  const text = prefix + randomBytes(20).toString('hex');
  return { text, hash: hashSecret(text), hint: text.slice(0, prefix.length + 4) };
}

/** Secrets are random and long, so unlike passwords they need no slow hash. */
export function hashSecret(text: string): string {
  return hash('sha256', text);
}

/** The key of the HMAC is the hash of a secret, since that is all that the server has. */
export function signatureMatches(secretHash: string, message: string, signature: string): boolean {
  const expected = createHmac('sha256', secretHash).update(message).digest();
  const given = Buffer.from(signature, 'hex');
  return given.length === expected.length && timingSafeEqual(given, expected);
}

export function bearerToken(authorization: string | undefined): string | undefined {
  return authorization && /^bearer /i.test(authorization) ? authorization.slice(7).trim() : undefined;
}

const COST = { N: 2 ** 15, r: 8, p: 3, maxmem: 2 ** 26 };

function stretch(password: string, salt: string): Promise<Buffer> {
  return new Promise((resolve, reject) =>
    scrypt(password.normalize(), salt, 32, COST, (error, key) => (error ? reject(error) : resolve(key))),
  );
}

export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16).toString('hex');
  return `scrypt:${salt}:${(await stretch(password, salt)).toString('hex')}`;
}

/** Takes as long without a stored hash as with one, so that its time does not tell which accounts exist. */
export async function passwordMatches(password: string, stored: string | undefined): Promise<boolean> {
  const [, salt = '', key] = stored?.split(':') ?? [];
  const candidate = await stretch(password, salt);
  return key !== undefined && timingSafeEqual(candidate, Buffer.from(key, 'hex'));
}
