import type { AttributeType } from '../../../core/language/scope.js';

const MOST_PATHS = 1000;
const MOST_STEPS = 4;
const LONGEST_NAME = 200;

/** The steps of a path are joined by NUL. */
export type Types = [path: string, type: AttributeType][];

export interface SummaryData {
  counts: [unit: string, profiles: number][];
  types: Types;
}

function typeOf(value: unknown): AttributeType {
  if (Array.isArray(value)) return 'list';
  return typeof value === 'string' ? 'text' : (typeof value as AttributeType);
}

/** How many profiles an environment has, and the type that each attribute had when it was last written. */
export class Summary {
  private readonly counts: Map<string, number>;
  private readonly types: Map<string, AttributeType>;
  hasNewTypes = false;

  constructor(text: string | undefined) {
    const data = text === undefined ? undefined : (JSON.parse(text) as SummaryData);
    this.counts = new Map(data?.counts);
    this.types = new Map(data?.types);
  }

  count(unit: string, change: number): void {
    this.counts.set(unit, (this.counts.get(unit) ?? 0) + change);
  }

  observe(attributes: Readonly<Record<string, unknown>>, parent = '', step = 1): void {
    for (const name in attributes) {
      const value = attributes[name];
      if (value === null) continue;
      const path = parent + name;
      const type = typeOf(value);
      const known = this.types.get(path);
      if (!known && (this.types.size >= MOST_PATHS || name.length > LONGEST_NAME || name.includes('\0')))
        continue;
      if (known !== type) {
        this.types.set(path, type);
        this.hasNewTypes = true;
      }
      if (type === 'object' && step < MOST_STEPS)
        this.observe(value as typeof attributes, `${path}\0`, step + 1);
    }
  }

  toJSON(): SummaryData {
    return { counts: [...this.counts].filter(([, profiles]) => profiles > 0), types: [...this.types] };
  }
}
