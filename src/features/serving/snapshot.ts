import { hash } from 'node:crypto';
import { type Config, createEvaluator, type Evaluator } from '#evaluator';
import type { KeyKind } from '../team/index.js';

/** One environment's decisions at one moment. It is never changed, only replaced. */
export interface Snapshot {
  /** A client key's evaluator holds only what is public, so the rest does not exist for it. */
  readonly evaluators: Readonly<Record<KeyKind, Evaluator>>;
  readonly json: Buffer;
  readonly etag: string;
}

export function snapshotOf(config: Config): Snapshot {
  const json = Buffer.from(JSON.stringify(config));
  const publicConfig = {
    ...config,
    experiments: config.experiments.filter((experiment) => experiment.public),
  };
  return {
    evaluators: { server: createEvaluator(config), client: createEvaluator(publicConfig) },
    json,
    etag: `"${hash('sha256', json, 'base64url')}"`,
  };
}
