import type { FastifyPluginCallback } from 'fastify';
import { validate } from '../../core/validate.js';
import { openToApps, parseJson } from '../../infra/http/app-routes.js';
import { bearerToken, type KeyRing, requireServerKey } from '../team/index.js';
import type { Profiles } from './profiles.js';
import { profileBatchSchema } from './profiles.schemas.js';
import type { Update } from './store/record.js';

const options = { config: { access: 'key' }, bodyLimit: 4 * 2 ** 20 } as const;

export function backendRoute(keys: KeyRing, profiles: Profiles): FastifyPluginCallback {
  return (scope, _options, done) => {
    openToApps(scope, []);
    scope.post<{ Body: Buffer | undefined }>('/v1/profiles', options, async (request) => {
      const grant = keys.require(bearerToken(request.headers.authorization));
      const { environmentId } = requireServerKey(grant, 'write profiles');
      const time = Date.now();
      const updates = validate(profileBatchSchema, parseJson(request.body)).profiles.map(
        ({ unit, id, attributes, replace }): Update => {
          const mode = attributes === null ? 'delete' : replace ? 'replace' : 'merge';
          return { unit, id, mode, attributes: attributes ?? {}, time };
        },
      );
      const refused = await profiles.write(environmentId, updates);
      return {
        accepted: updates.length - refused.length,
        rejected: refused.map(([index, reason]) => ({ index, reason })),
      };
    });
    done();
  };
}
