import { Refusal } from '../core/refusal.js';
import { quoted } from '../infra/files/names.js';

export type Weights = ReadonlyMap<string, number>;

export const equalWeightsNote =
  'Equal weights were assumed. If the split was uneven by design, pass --weights.';

export function invalidOption(message: string): Refusal {
  return new Refusal('invalid', 'invalid-option', message);
}

export function parseWeights(text: string): Weights {
  const entries = [...text.matchAll(/\s*([^=]+?)\s*=\s*(\d*\.?\d+(?:e[+-]?\d{1,2})?)%?\s*(?:,|$)/gy)];
  const weights = new Map(entries.map(([, name = '', weight]) => [name, Number(weight)]));
  if (entries.map(([whole]) => whole).join('') !== text || weights.size < entries.length) {
    throw invalidOption(
      `--weights ${quoted(text)} must give each variant one number, as in control=90,treatment=10.`,
    );
  }
  return weights;
}
