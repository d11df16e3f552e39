import { z } from 'zod';
import {
  type DecisionConfig,
  type DecisionType,
  type ExperimentConfig,
  type Expression,
  type Json,
  referencesOf,
  type Rules,
  type SegmentConfig,
} from '#evaluator';
import type { Claim } from '../experiment/layers.js';

export const referenceSchema = z
  .object({ kind: z.enum(['segment', 'decision', 'experiment']), key: z.string() })
  .meta({ id: 'Reference' });

/** Names something that a rule can use. */
export type Reference = z.output<typeof referenceSchema>;

/** What the others need to know of a segment, a decision or an experiment. */
export interface Listing extends Reference {
  /** Null for a decision that was never published. */
  type: DecisionType | null;
  public: boolean;
  uses: Reference[];
  /** Of an experiment that owns part of a layer. */
  claim?: Claim & { layer: string };
  holdout?: { unit: string; isDraft: boolean };
}

export type Compiled =
  | { kind: 'segment'; config: SegmentConfig }
  | { kind: 'decision'; config: DecisionConfig }
  | { kind: 'experiment'; config: ExperimentConfig };

export function nameOf({ kind, key }: Reference): string {
  return `${kind} "${key}"`;
}

export function usesOf(logic: Rules | Expression | null): Reference[] {
  if (!logic) return [];
  const { segments, decisions, experiments } = referencesOf(logic);
  return [
    ...segments.map((key) => ({ kind: 'segment', key }) as const),
    ...decisions.map((key) => ({ kind: 'decision', key }) as const),
    ...experiments.map((key) => ({ kind: 'experiment', key }) as const),
  ];
}

/** As it is served. A decision that is off has no rules there. */
export function switched(compiled: Compiled, enabled: boolean): Compiled {
  return enabled || compiled.kind !== 'decision'
    ? compiled
    : { kind: 'decision', config: { ...compiled.config, rules: null } };
}

const typeNames: Partial<Record<string, DecisionType>> = {
  boolean: 'boolean',
  number: 'number',
  string: 'text',
};

export function sharedType(values: readonly Json[]): DecisionType {
  const [type = 'json', ...others] = new Set(values.map((value) => typeNames[typeof value] ?? 'json'));
  return others.length === 0 ? type : 'json';
}

export function listingOf({ kind, config }: Compiled): Listing {
  const { key } = config;
  switch (kind) {
    case 'segment':
      return { kind, key, type: 'boolean', public: false, uses: usesOf(config.rule) };
    case 'decision': {
      const type = config.version === 0 ? null : config.type;
      return { kind, key, type, public: config.public, uses: usesOf(config.rules) };
    }
    case 'experiment': {
      const type = sharedType(config.variants.map(({ value }) => value));
      const { unit, status, layer, holdout, heldOutBy = [] } = config;
      const isLive = status === 'running' || status === 'paused';
      return {
        ...{ kind, key, type, public: config.public },
        uses: [...usesOf(config.audience), ...heldOutBy.map((name) => ({ kind, key: name }))],
        ...(layer && isLive && { claim: { layer: layer.key, experiment: key, unit, slots: layer.slots } }),
        ...(holdout && { holdout: { unit, isDraft: status === 'draft' } }),
      };
    }
  }
}
