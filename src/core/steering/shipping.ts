import { listOf } from '../report/figures.js';
import type { Report } from '../report/schema.js';

/** Null where the results support giving everyone this variant. Keeping the control needs no evidence. */
export function shippingWarning({ control, variants }: Report, variant: string): string | null {
  const winners = variants.filter(({ recommendation }) => recommendation === 'ship').map(({ key }) => key);
  if (variant === control ? winners.length === 0 : winners.includes(variant)) return null;
  const advice =
    winners.length > 0
      ? `recommend ${listOf(winners)}, not ${variant}`
      : `do not recommend shipping ${variant}`;
  return `The results ${advice}. ${variants.find(({ key }) => key === variant)?.summary ?? ''}`.trim();
}
