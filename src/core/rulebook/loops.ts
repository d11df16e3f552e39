import { Refusal } from '../refusal.js';
import { nameOf, type Reference } from './listing.js';

/**
 * `starts` and all that they use, each after what it uses. A loop is refused by name.
 * It keeps its own stack, since a chain may be as long as the file that defines it.
 */
export function inOrderOfUse(
  starts: readonly Reference[],
  usesOf: (user: Reference) => readonly Reference[],
): Reference[] {
  const done = new Map<string, Reference>();
  const trail = new Set<string>();
  const pending = starts.map((reference) => ({ reference, entered: false })).reverse();
  for (let step = pending.pop(); step; step = pending.pop()) {
    const { reference, entered } = step;
    const name = nameOf(reference);
    if (entered) {
      trail.delete(name);
      done.set(name, reference);
    } else if (trail.has(name)) {
      const loop = [...trail].slice([...trail].indexOf(name));
      throw new Refusal('conflict', 'loop', `This would make a loop: ${[...loop, name].join(' uses ')}.`);
    } else if (!done.has(name)) {
      trail.add(name);
      pending.push({ reference, entered: true });
      for (const used of usesOf(reference)) pending.push({ reference: used, entered: false });
    }
  }
  return [...done.values()];
}
