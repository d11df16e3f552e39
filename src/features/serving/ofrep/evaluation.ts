import type { Code, Json, Reason } from '#evaluator';
import type { Reply } from '../decider.js';

export interface Success {
  key: string;
  /** Left out when the caller's own default applies. */
  value?: Json | undefined;
  reason: Exclude<Reason, 'DEFAULT' | 'ERROR'> | 'UNKNOWN';
  variant?: string | undefined;
  metadata: Record<string, string | number | undefined>;
}

export interface Failure {
  key?: string | undefined;
  errorCode: 'PARSE_ERROR' | 'INVALID_CONTEXT' | 'FLAG_NOT_FOUND' | 'GENERAL';
  errorDetails: string;
}

const failures: Partial<Record<Code, [Failure['errorCode'], string]>> = {
  FLAG_NOT_FOUND: ['FLAG_NOT_FOUND', 'There is no such decision.'],
  PARSE_ERROR: ['PARSE_ERROR', 'Its rules cannot be read.'],
  INVALID_CONTEXT: ['INVALID_CONTEXT', 'An attribute that it needs is missing or unusable.'],
  PROFILE_STALE: ['GENERAL', 'The profile is missing or too old.'],
  PROFILE_UNAVAILABLE: ['GENERAL', 'The profile could not be looked up.'],
  ASSIGNMENT_UNAVAILABLE: ['GENERAL', 'The stored assignment could not be read.'],
  AUDIT_UNAVAILABLE: ['GENERAL', 'The call could not be stored.'],
  SEVERAL_ROWS_MATCHED: ['GENERAL', 'Several rows of its table match.'],
  ID_NOT_SIGNED: ['INVALID_CONTEXT', 'It reads a profile, so a client key must send a signed id.'],
};

/** An answer in OFREP's terms. The protocol has no `DEFAULT`, and `STATIC` would let a client cache it for all contexts. */
export function evaluationOf(key: string, reply: Reply): Success | Failure {
  const { value, variant, reason, code, version, id, exposures } = reply;
  if (reason === 'ERROR') {
    const [errorCode, details] = failures[code!] ?? ['GENERAL', 'It could not be answered.'];
    return { key, errorCode, errorDetails: `${details} (${code})` };
  }
  return {
    key,
    value: value === null && reason === 'DISABLED' ? undefined : value,
    reason: reason === 'DEFAULT' ? 'UNKNOWN' : reason,
    variant: variant ?? undefined,
    metadata: {
      reason,
      code,
      version: version!,
      id,
      exposures: exposures.length > 0 ? JSON.stringify(exposures) : undefined,
    },
  };
}
