import { type Config, createEvaluator } from '#evaluator';
import type { TestProject, TestServer } from './server.js';

export const evenVariants = [{ key: 'control' }, { key: 'bold' }];

export function unitIds(count: number): string[] {
  return Array.from({ length: count }, (_, at) => `user-${at}`);
}

/** Each id's variant under a compiled configuration, or null where it is not enrolled. */
export function variantsUnder(config: Config, key: string, ids: readonly string[]): (string | null)[] {
  const evaluator = createEvaluator(config);
  return ids.map((userId) => evaluator.decide(key, { userId }).variant);
}

export async function servedConfig(server: TestServer, { serverKey }: TestProject): Promise<Config> {
  return (await server.request('GET', '/v1/config', serverKey)).body as Config;
}
