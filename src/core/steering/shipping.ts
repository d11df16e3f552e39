import type { Report } from '../report/schema.js';

/** Null where the results support giving everyone this variant. Keeping the control needs no evidence. */
export function shippingWarning({ control, variants, summary }: Report, variant: string): string | null {
  const winners = variants.filter(({ recommendation }) => recommendation === 'ship').map(({ key }) => key);
  if (variant === control ? winners.length === 0 : winners.includes(variant)) return null;
  const grounds = variant === control || winners.length > 0 ? summary : variants.find(({ key }) => key === variant)?.summary;
  return `The results do not recommend ${variant}. ${grounds ?? summary}`;
}
