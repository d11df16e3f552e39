import { randomUUID } from 'node:crypto';
import { newSecret } from './secrets.js';
import type { Credential } from './team.entities.js';
import type { CredentialView } from './team.schemas.js';

/** The secret is shown once. Only the credential is stored. */
export function newCredential(kind: string, name: string): { secret: string; credential: Credential } {
  const { text, hash, hint } = newSecret(kind);
  return { secret: text, credential: { id: randomUUID(), name, hash, hint, createdAt: new Date() } };
}

export function viewCredential({ id, name, hint, createdAt }: Credential): CredentialView {
  return { id, name, hint, createdAt: createdAt.toISOString() };
}
