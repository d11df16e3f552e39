import { type CanActivate, type ExecutionContext, Injectable } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import { Refusal } from '../../core/refusal.js';
import { DatabaseLink } from '../../infra/database/database-link.js';
import { type Actor, type Permission, requirePermission } from './access.js';
import { Accounts } from './accounts.js';
import { environmentOf, Projects } from './projects.js';
import { ACCESS, type GuardedRequest } from './route-decorators.js';
import { bearerToken } from './secrets.js';
import { isFromAnotherOrigin, readSession } from './session-cookie.js';
import { Tokens } from './tokens.js';

/** Stands before every controller: finds who is calling, checks the route's permission, and loads the path's scope. */
@Injectable()
export class AccessGuard implements CanActivate {
  constructor(
    private readonly link: DatabaseLink,
    private readonly reflector: Reflector,
    private readonly accounts: Accounts,
    private readonly tokens: Tokens,
    private readonly projects: Projects,
  ) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const access = this.reflector.get<Permission | 'open' | undefined>(ACCESS, context.getHandler());
    if (!access) return false;
    const { outage } = this.link;
    if (outage) throw outage;

    const request = context.switchToHttp().getRequest<GuardedRequest>();
    const actor = await this.identify(request);
    request.caller = { actor };
    if (access === 'open') return true;
    if (!actor) {
      throw new Refusal(
        'unauthenticated',
        'unauthenticated',
        'Sign in, or send a valid API token as "Authorization: Bearer TOKEN". Server and client keys do not work here.',
      );
    }
    requirePermission(actor, access);

    const { params } = request;
    if (params.project === undefined) return true;
    const project = await this.projects.get(params.project);
    const environment =
      params.environment === undefined ? undefined : environmentOf(project, params.environment);
    request.caller = { actor, project, environment };
    return true;
  }

  private async identify(request: GuardedRequest): Promise<Actor | undefined> {
    const token = bearerToken(request.headers.authorization);
    if (token) return this.tokens.actorFor(token);
    if (request.method !== 'GET' && isFromAnotherOrigin(request)) {
      throw new Refusal('forbidden', 'cross-origin', 'A page on another origin must use an API token.');
    }
    const session = readSession(request);
    return session ? this.accounts.actorFor(session) : undefined;
  }
}
