import { types } from 'node:util';
import { Refusal } from '../../core/refusal.js';
import { isOutOfMemory } from '../../infra/warehouse/out-of-memory.js';
import type { Request } from './job.js';

const OF_THE_DATA = /^(?:Conversion|Out of Range|Invalid Input) Error: (.*)/;

/** The engine's error as a Refusal, if it is one that the user can act on. */
export function explained(error: unknown, { viewer }: Request): unknown {
  if (isOutOfMemory(error)) {
    return new Refusal(
      'too-large',
      'query-memory',
      'The query ran out of memory. Narrow it with "during" or "where", or raise LIFTGATE_WAREHOUSE_MEMORY.',
    );
  }
  const cause = types.isNativeError(error) && OF_THE_DATA.exec(error.message)?.[1];
  if (!cause) return error;
  // The engine quotes the value, which a viewer may not be allowed to see.
  const detail = viewer ? '' : ` (${cause.slice(0, 300)})`;
  return new Refusal(
    'invalid',
    'query-failed',
    `A value could not be computed${detail}. Leave out its rows with "where".`,
  );
}
