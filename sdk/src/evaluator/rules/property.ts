import type { Context } from '../answer.js';

const PLACES = 16;
const places = new Map<string, number>();

/** The first names to be compiled get a place each, and all later ones share the last. */
export function placeOf(name: string): number {
  if (!places.has(name) && places.size < PLACES) places.set(name, places.size);
  return places.get(name) ?? PLACES;
}

/**
 * `context[name]`. V8 learns about each place in the code apart, and reads a property several times faster at a place
 * that has only ever seen one name.
 */
// prettier-ignore
export function propertyAt(place: number, context: Context, name: string): unknown {
  switch (place) {
    case 0: return context[name];
    case 1: return context[name];
    case 2: return context[name];
    case 3: return context[name];
    case 4: return context[name];
    case 5: return context[name];
    case 6: return context[name];
    case 7: return context[name];
    case 8: return context[name];
    case 9: return context[name];
    case 10: return context[name];
    case 11: return context[name];
    case 12: return context[name];
    case 13: return context[name];
    case 14: return context[name];
    case 15: return context[name];
    default: return context[name];
  }
}
