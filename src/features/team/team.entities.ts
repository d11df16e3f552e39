import { EntitySchema } from 'typeorm';
import type { Role } from './access.js';

export interface User {
  id: string;
  email: string;
  name: string;
  role: Role;
  passwordHash: string;
}

export interface Project {
  id: number;
  key: string;
  name: string;
  timeZone: string;
  /** Its traffic is made up. */
  simulated: boolean;
  environments: Omit<Environment, 'project'>[];
}

export interface Environment {
  id: number;
  key: string;
  projectId: number;
  project: Project;
}

export type KeyKind = 'server' | 'client';

export interface Credential {
  id: string;
  name: string;
  hash: string;
  hint: string;
  createdAt: Date;
}

export interface AuditEntry {
  id: number;
  at: Date;
  actor: string;
  action: string;
  subject: string;
  project: string | null;
  environment: string | null;
  before: object | null;
  after: object | null;
}

const text = { type: 'text' } as const;
const uuid = { type: 'uuid', primary: true } as const;
const credential = {
  id: uuid,
  name: text,
  hash: text,
  hint: text,
  createdAt: { type: 'timestamptz', name: 'created_at' },
} as const;

export const UserEntity = new EntitySchema<User>({
  name: 'users',
  columns: {
    id: uuid,
    email: text,
    name: text,
    role: text,
    passwordHash: { ...text, name: 'password_hash' },
  },
});

export const SessionEntity = new EntitySchema<{ hash: string; userId: string; expiresAt: Date }>({
  name: 'sessions',
  columns: {
    hash: { ...text, primary: true },
    userId: { type: 'uuid', name: 'user_id' },
    expiresAt: { type: 'timestamptz', name: 'expires_at' },
  },
});

export const TokenEntity = new EntitySchema<Credential & { userId: string | null; role: Role }>({
  name: 'api_tokens',
  columns: { ...credential, role: text, userId: { type: 'uuid', name: 'user_id', nullable: true } },
});

export const ProjectEntity = new EntitySchema<Project>({
  name: 'projects',
  columns: {
    id: { type: 'integer', primary: true, generated: true },
    key: text,
    name: text,
    timeZone: { ...text, name: 'time_zone' },
    simulated: { type: 'boolean' },
  },
  relations: { environments: { type: 'one-to-many', target: 'environments', inverseSide: 'project' } },
});

export const EnvironmentEntity = new EntitySchema<Environment>({
  name: 'environments',
  columns: {
    id: { type: 'integer', primary: true },
    key: text,
    projectId: { type: 'integer', name: 'project_id' },
  },
  relations: { project: { type: 'many-to-one', target: 'projects', joinColumn: { name: 'project_id' } } },
});

export const KeyEntity = new EntitySchema<Credential & { environmentId: number; kind: KeyKind }>({
  name: 'keys',
  columns: { ...credential, kind: text, environmentId: { type: 'integer', name: 'environment_id' } },
});

export const AuditEntity = new EntitySchema<AuditEntry>({
  name: 'audit_entries',
  columns: {
    id: { type: 'integer', primary: true, generated: true },
    at: { type: 'timestamptz' },
    actor: text,
    action: text,
    subject: text,
    project: { ...text, nullable: true },
    environment: { ...text, nullable: true },
    before: { type: 'json', nullable: true },
    after: { type: 'json', nullable: true },
  },
});

export const teamEntities = [
  UserEntity,
  SessionEntity,
  TokenEntity,
  ProjectEntity,
  EnvironmentEntity,
  KeyEntity,
  AuditEntity,
];
