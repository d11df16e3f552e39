import { ObservedTypes, type Types } from '../../../core/rulebook/observed-types.js';
import type { Claim } from './computed.js';

export interface SummaryData {
  counts: [unit: string, profiles: number][];
  types: Types;
  /** Counts the writes that changed something. */
  revision: number;
  computed?: Claim[];
}

/** How many profiles an environment has, and the types of their attributes. */
export class Summary {
  private readonly counts: Map<string, number>;
  readonly types: ObservedTypes;
  revision: number;
  computed: Claim[];

  constructor(text: string | undefined) {
    const data = text === undefined ? undefined : (JSON.parse(text) as SummaryData);
    this.counts = new Map(data?.counts);
    this.types = new ObservedTypes(data?.types);
    this.revision = data?.revision ?? 0;
    this.computed = data?.computed ?? [];
  }

  count(unit: string, change: number): void {
    this.counts.set(unit, (this.counts.get(unit) ?? 0) + change);
  }

  toJSON(): SummaryData {
    return {
      counts: [...this.counts].filter(([, profiles]) => profiles > 0),
      types: this.types.toJSON(),
      revision: this.revision,
      computed: this.computed,
    };
  }
}
