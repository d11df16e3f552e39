import type { Filling } from '../../core/audience/definition.js';
import type { Environment } from '../team/index.js';

/** A segment or a computed attribute, as something that a pipeline fills. */
export interface Feed {
  readonly kind: 'segment' | 'computed';
  readonly environment: Environment;
  readonly key: string;
  readonly unit: string;
  readonly query: string;
  readonly everyMinutes?: number | undefined;
  readonly filling: Filling | null;
}

const RETRY_MINUTES = 5;

export function dueAt({ filling, everyMinutes = Infinity }: Feed): number {
  if (!filling) return 0;
  const minutes = filling.failure === null ? everyMinutes : Math.min(everyMinutes, RETRY_MINUTES);
  return Date.parse(filling.triedAt) + minutes * 60_000;
}
