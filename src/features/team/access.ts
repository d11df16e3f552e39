import { Refusal } from '../../core/refusal.js';

export type Permission = 'read' | 'configure' | 'administer';

const grants = { owner: ['read', 'configure', 'administer'] } as const satisfies Record<
  string,
  readonly Permission[]
>;

export type Role = keyof typeof grants;

/** Who is making a request or a change. */
export interface Actor {
  /** As the audit log shows it. */
  name: string;
  role: Role;
  userId: string | null;
}

export const systemActor: Actor = { name: 'Liftgate', role: 'owner', userId: null };

export function requirePermission(actor: Actor, permission: Permission): void {
  if (!grants[actor.role].includes(permission)) {
    throw new Refusal('forbidden', 'permission-missing', `This needs the permission "${permission}".`);
  }
}
