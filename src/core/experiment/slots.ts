import type { Book } from '../rulebook/book.js';
import { adopt, allocate, restartRequired, reweigh, sameSplit, type SlotRange } from './allocations.js';
import type { Definition } from './definition.js';
import { joined, sizeOf, widen, within } from './layers.js';
import type { Run, Span } from './run.js';
import { slotsOf } from './traffic.js';

export interface Opening {
  definition: Definition;
  /** Slots that were opened before, as an exported file lists them. */
  allocations?: readonly SlotRange[] | undefined;
  /** Where those lie in its layer. */
  layerSlots?: readonly Span[] | undefined;
  /** Knows who else is in the layer. */
  book: Book;
  now: string;
}

function weightsOf({ variants }: Definition): number[] {
  return variants.map(({ weight }) => weight);
}

function opened(run: Run, { definition, allocations = [], now }: Opening, isOver: boolean): Run {
  const adopted = adopt(run.allocations, allocations, now);
  const slots = slotsOf(definition.traffic);
  return { ...run, allocations: isOver ? adopted : allocate(adopted, slots, weightsOf(definition), now) };
}

/** A bandit's weights are the run's newest, until someone edits those of the variants. */
function reweighed(run: Run, opening: Opening, isOver: boolean, before: Definition | undefined): Run {
  const { definition, allocations = [], now } = opening;
  const adopted = allocations
    .slice(run.allocations.length)
    .reduce((known, { weights, to }) => reweigh(known, weights, now, to), run);
  if (isOver) return adopted;
  const stated = weightsOf(definition);
  const isSteered = definition.bandit && (!before || sameSplit(weightsOf(before), stated));
  const weights = (isSteered && adopted.allocations.at(-1)?.weights) || stated;
  return reweigh(adopted, weights, now, slotsOf(definition.traffic));
}

function placed(run: Run, layer: string, { definition, layerSlots = [], book }: Opening): Span[] {
  const { key, unit, status } = definition;
  const owned = run.layerSlots ?? [];
  const [shorter, longer] = [owned, joined(layerSlots)].sort((a, b) => sizeOf(a) - sizeOf(b)) as [
    Span[],
    Span[],
  ];
  if (JSON.stringify(within(longer, { from: 0, to: sizeOf(shorter) })) !== JSON.stringify(shorter)) {
    throw restartRequired(
      'These layerSlots would move enrolled units. Remove them, or restart the experiment.',
    );
  }
  const others =
    status === 'stopped' ? [] : book.claimsIn(layer).filter(({ experiment }) => experiment !== key);
  return widen(layer, { experiment: key, unit, slots: longer }, run.allocations.at(-1)?.to ?? 0, others);
}

/** The run with the slots open that the definition asks for, each with its weights and its place in the layer. */
export function withSlots(run: Run, opening: Opening, isOver: boolean, before: Definition | undefined): Run {
  const next = run.sticky ? reweighed(run, opening, isOver, before) : opened(run, opening, isOver);
  return run.layer ? { ...next, layerSlots: placed(next, run.layer, opening) } : next;
}
