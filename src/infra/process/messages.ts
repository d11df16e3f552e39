import type { Refusal } from '../../core/refusal.js';

export interface Call {
  id: number;
  name: string;
  parameters: unknown[];
}

export type Reply =
  | { id: number; result: unknown }
  | { id: number; failure: string; refusal?: Pick<Refusal, 'kind' | 'code'> }
  | { progress: number };
