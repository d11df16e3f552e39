import { randomBytes } from 'node:crypto';

export function randomSalt(): string {
  return randomBytes(12).toString('base64url');
}
