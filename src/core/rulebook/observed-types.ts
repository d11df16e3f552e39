import { pathText } from '#evaluator';
import type { AttributeType } from '../language/scope.js';

const MOST_PATHS = 1000;
const MOST_STEPS = 4;
const LONGEST_NAME = 200;
/** So many values of another type overturn one that is long established. */
const LARGEST_LEAD = 1000;

/** The steps of a path are joined by NUL. */
export type Types = [path: string, type: AttributeType, lead: number][];

/** Of a JSON value other than null. */
export function attributeTypeOf(value: unknown): AttributeType {
  if (Array.isArray(value)) return 'list';
  return typeof value === 'string' ? 'text' : (typeof value as AttributeType);
}

/** With each path as a rule writes it. */
export function asWritten(
  source: 'context' | 'profile',
  types: Types,
): [path: string, type: AttributeType][] {
  return types.map(([path, type]) => [pathText(source, path.split('\0')), type]);
}

/** The type that each attribute has mostly had of late, by Boyer and Moore's majority vote. */
export class ObservedTypes {
  private readonly types: Map<string, { type: AttributeType; lead: number }>;
  hasChanged = false;

  constructor(types?: Types) {
    this.types = new Map(types?.map(([path, type, lead]) => [path, { type, lead }]));
  }

  observe(attributes: Readonly<Record<string, unknown>>, parent = '', step = 1): void {
    for (const name in attributes) {
      const value = attributes[name];
      if (value === null) continue;
      const path = parent + name;
      const type = attributeTypeOf(value);
      const known = this.types.get(path);
      if (!known && (this.types.size >= MOST_PATHS || name.length > LONGEST_NAME || name.includes('\0')))
        continue;
      if (known?.type === type) known.lead = Math.min(known.lead + 1, LARGEST_LEAD);
      else if (!known || --known.lead === 0) {
        this.types.set(path, { type, lead: 1 });
        this.hasChanged = true;
      }
      if (type === 'object' && step < MOST_STEPS)
        this.observe(value as typeof attributes, `${path}\0`, step + 1);
    }
  }

  toJSON(): Types {
    return [...this.types].map(([path, { type, lead }]) => [path, type, lead]);
  }
}
