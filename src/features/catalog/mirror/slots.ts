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

/** Whether a value of this attribute and type leaves the slots as they are. */
export function isSettled({ filled, others }: Slots, name: string, type: string): boolean {
  const slot = filled.find((each) => each.name === name);
  if (slot) return slot.type === type;
  return (
    others.length >= MOST_OTHERS || others.includes(name) || name.length > LONGEST_NAME || !isStorable(name)
  );
}

/** The slots after rows with these attributes are added. Only an attribute that no earlier row has can get one. */
export function withAttributes(slots: Slots, seen: readonly [name: string, type: string][]): Slots {
  const next = structuredClone(slots);
  const { filled, taken, others } = next;
  for (const [name, type] of seen) {
    if (isSettled(next, name, type)) continue;
    const at = filled.findIndex((slot) => slot.name === name);
    if (at >= 0) filled.splice(at, 1);
    if (
      at < 0 &&
      (type === 'text' || type === 'number' || type === 'boolean') &&
      taken[type] < capacity[type]
    )
      filled.push({ name, type, column: `${type}${taken[type]++}` });
    else others.push(name);
  }
  return next;
}
