import type { Answer, Code, Context } from '../evaluator/answer.js';

/** The server's and the web's OpenFeature SDK each declare these shapes, and an app installs only one. */
export interface Resolution<Value> {
  value: Value;
  reason: string;
  variant?: string;
  errorCode?: string;
  errorMessage?: string;
  flagMetadata: Record<string, string | number>;
}

const errorCodes: Partial<Record<Code, string>> = {
  FLAG_NOT_FOUND: 'FLAG_NOT_FOUND',
  TYPE_MISMATCH: 'TYPE_MISMATCH',
  PARSE_ERROR: 'PARSE_ERROR',
  PROVIDER_NOT_READY: 'PROVIDER_NOT_READY',
  INVALID_CONTEXT: 'INVALID_CONTEXT',
  ID_NOT_SIGNED: 'INVALID_CONTEXT',
};

/** As over OFREP, `targetingKey` is `userId`. */
export function contextOf({ targetingKey, ...attributes }: Context = {}): Context {
  return targetingKey ? { ...attributes, userId: targetingKey } : attributes;
}

export function resolutionOf<Value>(answer: Answer<Value> & { id?: string }): Resolution<Value> {
  const { value, variant, reason, code, version, id } = answer;
  return {
    value,
    reason,
    ...(variant !== null && { variant }),
    ...(reason === 'ERROR' && {
      errorCode: errorCodes[code!] ?? 'GENERAL',
      errorMessage: `Liftgate answered ${code}.`,
    }),
    flagMetadata: { ...(code && { code }), ...(version !== null && { version }), ...(id && { id }) },
  };
}
