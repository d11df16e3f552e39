import { isStorable } from '../../../core/text.js';

/** How many columns of each type the warehouse's table of profiles has for attributes. */
const capacity = { text: 32, number: 24, boolean: 8 };

type Scalar = keyof typeof capacity;

/** A column that repeats one attribute, so that a query need not parse JSON for it. */
export interface Slot {
  name: string;
  type: Scalar;
  column: string;
}

export interface Slots {
  /** Each holds every value that its attribute has. */
  filled: Slot[];
  taken: Record<Scalar, number>;
  /** The attributes that are read from the JSON: those of several types, lists, objects, and those that found no room. */
  others: string[];
}

const MOST_OTHERS = 500;
const LONGEST_NAME = 200;

export const noSlots: Slots = { filled: [], taken: { text: 0, number: 0, boolean: 0 }, others: [] };

/** The slots after rows with these attributes are added. Only an attribute that no earlier row has can get one. */
export function withAttributes(slots: Slots, seen: readonly [name: string, type: string][]): Slots {
  const filled = new Map(slots.filled.map((slot) => [slot.name, slot]));
  const taken = { ...slots.taken };
  const others = new Set(slots.others);
  for (const [name, type] of seen) {
    if (
      filled.get(name)?.type === type ||
      others.has(name) ||
      name.length > LONGEST_NAME ||
      !isStorable(name)
    )
      continue;
    if (filled.delete(name)) others.add(name);
    else if (others.size >= MOST_OTHERS) continue;
    else if ((type === 'text' || type === 'number' || type === 'boolean') && taken[type] < capacity[type])
      filled.set(name, { name, type, column: `${type}${taken[type]++}` });
    else others.add(name);
  }
  return { filled: [...filled.values()], taken, others: [...others] };
}
