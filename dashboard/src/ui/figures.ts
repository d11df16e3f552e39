/** In English whatever the browser's language, to match the sentences that the server writes. */
const LOCALE = 'en-US';

/** Rounds to `decimals` places, or further where that would show fewer than `digits` digits. */
export function formatNumber(value: number, decimals: number, digits: number, signed = false): string {
  const isSmall = value !== 0 && Math.abs(value) < 10 ** (digits - 1 - decimals);
  return value.toLocaleString(LOCALE, {
    signDisplay: signed ? 'exceptZero' : 'negative',
    ...(isSmall
      ? { minimumSignificantDigits: digits, maximumSignificantDigits: digits }
      : { minimumFractionDigits: decimals, maximumFractionDigits: decimals }),
  });
}

export function formatCount(count: number): string {
  return count.toLocaleString(LOCALE);
}

export function countOf(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;
}

export function formatShare(fraction: number): string {
  return fraction.toLocaleString(LOCALE, { style: 'percent', maximumFractionDigits: 2 });
}

export function listOf(items: readonly string[]): string {
  return new Intl.ListFormat('en-GB').format(items);
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

const ordinals = new Intl.PluralRules(LOCALE, { type: 'ordinal' });
const suffixes: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' };

export function formatPercentile(percent: number): string {
  const rank = Number(percent.toPrecision(10));
  return rank === 50 ? 'median' : `${rank}${suffixes[ordinals.select(rank)] ?? 'th'} percentile`;
}
