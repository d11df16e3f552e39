/** How many columns of each type the warehouse's table of profiles has for attributes. */
const capacity = { text: 32, number: 24, boolean: 8 };

/** A column that repeats one attribute, so that a query need not parse JSON for it. */
export interface Slot {
  name: string;
  type: keyof typeof capacity;
  column: string;
  /** Once the attribute has had a value of another type, the column no longer tells all. */
  mixed: boolean;
}

/**
 * The slots after profiles with these attributes are added. Only an attribute that no stored row has can get one,
 * which is why one that starts as a list or an object is noted too.
 */
export function withAttributes(
  slots: readonly Slot[],
  seen: readonly [name: string, type: string][],
): Slot[] {
  const byName = new Map(slots.map((slot) => [slot.name, slot]));
  for (const [name, type] of seen) {
    const known = byName.get(name);
    if (known && known.type !== type) byName.set(name, { ...known, mixed: true });
    if (known || !(type === 'text' || type === 'number' || type === 'boolean')) continue;
    const taken = [...byName.values()].filter((slot) => slot.type === type).length;
    if (taken < capacity[type]) byName.set(name, { name, type, column: `${type}${taken}`, mixed: false });
  }
  return [...byName.values()];
}
