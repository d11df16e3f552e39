import type { Json } from '../json.js';

export type Note =
  | { kind: 'missing'; attribute: string }
  | { kind: 'mismatch'; operator: string; attribute: string | null; types: string[] }
  | {
      kind: 'segment' | 'decision' | 'experiment';
      key: string;
      value: Json;
      branches: TriedBranch[];
      notes: Note[];
    };

export interface TriedBranch {
  /** Counted from 0. */
  branch: number;
  /** Null stands for unknown. */
  result: boolean | null;
  notes: Note[];
}

export interface Steps {
  branches: TriedBranch[];
  /** From outside the branches' conditions: required inputs, an audience, the result. */
  notes: Note[];
}

export interface Trace extends Steps {
  /** Each attribute that was read, as a rule writes it, with its value. */
  inputs: Record<string, Json>;
}
