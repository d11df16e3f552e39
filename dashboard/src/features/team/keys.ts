import { api, ENVIRONMENT, type Reply, type Sent, unwrap } from '../../api/client';
import type { ScopePath } from './scope';

export function createKey(
  path: ScopePath,
  body: Sent<'KeysController_create'>,
): Promise<Reply<'KeysController_create'>> {
  return unwrap(api.POST(`${ENVIRONMENT}/keys`, { params: { path }, body }));
}
