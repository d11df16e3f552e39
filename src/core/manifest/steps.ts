import { openScope, parseExpression, parseRules } from '../language/index.js';
import { nameOf, type Reference, usesOf } from '../rulebook/listing.js';
import { inOrderOfUse } from '../rulebook/loops.js';
import { compileTable } from '../table/index.js';
import type { DecisionEntry, ExperimentEntry, Manifest, SegmentEntry } from './schema.js';

export type Step = Reference & { at: number } & (
    | { kind: 'segment'; entry: SegmentEntry }
    | { kind: 'experiment'; entry: ExperimentEntry }
    | { kind: 'decision'; entry: DecisionEntry }
  );

/** Text that does not parse uses nothing. Compiling it reports the fault. */
function uses({ kind, entry }: Step): Reference[] {
  if (kind === 'decision') {
    return usesOf((entry.table ? compileTable(entry.table, openScope) : parseRules(entry.rules ?? '')).rules);
  }
  const condition = kind === 'segment' ? entry.rule : entry.audience;
  const holdouts = kind === 'experiment' ? (entry.heldOutBy ?? []).map((key) => ({ kind, key })) : [];
  return [...(condition ? usesOf(parseExpression(condition).expression) : []), ...holdouts];
}

/** In a layer, those that free slots go first, and those that take whatever is free go last. */
function turnOf({ kind, entry }: Step): number {
  if (kind !== 'experiment' || !entry.layer || entry.status === 'stopped') return 0;
  return entry.layerSlots ? 1 : 2;
}

/** A manifest's segments, experiments and decisions, each after those of them that it uses. */
export function stepsOf({ segments, experiments, decisions }: Manifest): Step[] {
  const steps: Step[] = [
    ...segments.map((entry, at) => ({ kind: 'segment', key: entry.key, at, entry }) as const),
    ...experiments.map((entry, at) => ({ kind: 'experiment', key: entry.key, at, entry }) as const),
    ...decisions.map((entry, at) => ({ kind: 'decision', key: entry.key, at, entry }) as const),
  ];
  const named = new Map(steps.map((step) => [nameOf(step), step]));
  const ordered = inOrderOfUse(
    steps.toSorted((a, b) => turnOf(a) - turnOf(b)),
    (user) => {
      const step = named.get(nameOf(user));
      return step ? uses(step) : [];
    },
  );
  return ordered.flatMap((reference) => named.get(nameOf(reference)) ?? []);
}
