import { createParamDecorator, SetMetadata } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import type { Actor, Permission } from './access.js';
import type { Environment, Project } from './team.entities.js';

export const PROJECT_PATH = 'projects/:project';
export const ENVIRONMENT_PATH = `${PROJECT_PATH}/environments/:environment`;

export const ACCESS = Symbol('access');

/** What the access guard found out about a request. */
interface Caller {
  actor?: Actor;
  project?: Project;
  environment?: Environment;
}

export type GuardedRequest = FastifyRequest<{ Params: { project?: string; environment?: string } }> & {
  caller: Caller;
};

/** A route with neither this nor `Open` refuses everyone. */
export const Needs = (permission: Permission): MethodDecorator => SetMetadata(ACCESS, permission);

export const Open = (): MethodDecorator => SetMetadata(ACCESS, 'open');

const fromCaller = createParamDecorator(
  (field: keyof Caller, context) => context.switchToHttp().getRequest<GuardedRequest>().caller[field],
);

export const CurrentActor = (): ParameterDecorator => fromCaller('actor');

/** For routes under `PROJECT_PATH`. */
export const InProject = (): ParameterDecorator => fromCaller('project');

/** For routes under `ENVIRONMENT_PATH`. */
export const InEnvironment = (): ParameterDecorator => fromCaller('environment');
