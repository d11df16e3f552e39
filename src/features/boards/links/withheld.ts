import { Refusal } from '../../../core/refusal.js';

const explanations: Partial<Record<Refusal['kind'], string>> = {
  unavailable: 'The server is busy. Try again shortly.',
  'too-large': 'This is too much to compute. Narrow the filters, or tell whoever shared it.',
  forbidden: 'This is not shown, because it cannot be limited to the rows that you may see.',
};

/** For someone outside the team. A refusal may quote a pipeline, or list datasets and fields. */
export function withheld({ kind }: Refusal): Refusal {
  return new Refusal(
    kind,
    'not-computed',
    explanations[kind] ?? 'This could not be computed. Tell whoever shared it.',
  );
}
