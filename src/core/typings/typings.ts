import { z } from 'zod';
import type { Config, DecisionConfig, ExperimentConfig } from '#evaluator';
import { listingOf } from '../rulebook/listing.js';
import { Outcomes, type Source } from './outcomes.js';
import { quoted, TypeWriter } from './type-writer.js';

const MOST_SUGGESTIONS = 20;

export const typingsSchema = z.array(
  z.object({ key: z.string(), type: z.string().describe('In TypeScript.'), public: z.boolean() }),
);

export type Typings = z.output<typeof typingsSchema>;

/** Any text is allowed, since a value can change without a deployment. An editor suggests today's. */
function textType(outcomes: readonly Source[]): string {
  const texts = new Set(
    outcomes.flatMap(({ node }) => (node.op === 'value' && typeof node.value === 'string' ? node.value : [])),
  );
  if (texts.size === 0 || texts.size > MOST_SUGGESTIONS) return 'string';
  return [...[...texts].map(quoted), '(string & {})'].join(' | ');
}

function typeOf(config: DecisionConfig | ExperimentConfig, outcomes: Outcomes): string {
  const { type } = 'variants' in config ? listingOf({ kind: 'experiment', config }) : config;
  const sources: Source[] = [{ node: { op: 'decision', key: config.key }, lets: [] }];
  if (type === 'boolean' || type === 'number') return type;
  return type === 'text' ? textType(outcomes.of(sources)) : new TypeWriter(outcomes).write(sources);
}

/** For each experiment and published decision of a configuration in which all are switched on. */
export function typingsOf(config: Config): Typings {
  const outcomes = new Outcomes(config);
  return [...config.experiments, ...config.decisions.filter(({ version }) => version > 0)]
    .sort((a, b) => (a.key < b.key ? -1 : 1))
    .map((entry) => ({ key: entry.key, type: typeOf(entry, outcomes), public: entry.public }));
}

export function declarationsOf(typings: Typings): string {
  return [
    '// Written by `liftgate types`.',
    'export {};',
    '',
    'declare global {',
    '  // prettier-ignore',
    '  interface LiftgateDecisions {',
    ...typings.map((each) => `    ${quoted(each.key)}: { value: ${each.type}; public: ${each.public} };`),
    '  }',
    '}',
    '',
  ].join('\n');
}
