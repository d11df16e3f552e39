import type { MetricType } from '../stats/method.js';

/** Rounds to `decimals` places, or further where that would show fewer than `digits` digits. */
function rounded(value: number, decimals: number, digits: number, signed = false): string {
  const needed = value === 0 ? 0 : digits - 1 - Math.floor(Math.log10(Math.abs(value)));
  const places = Math.max(decimals, needed);
  const [whole = '', fraction] = Math.abs(value).toFixed(Math.min(places, 12)).split('.');
  const sign = value < 0 ? '-' : signed && value > 0 ? '+' : '';
  return sign + whole.replace(/\B(?=(\d{3})+$)/g, ',') + (fraction ? `.${fraction}` : '');
}

export function formatCount(count: number): string {
  return rounded(count, 0, 1);
}

export function countOf(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;
}

export function formatPercent(fraction: number, signed = false): string {
  return `${rounded(100 * fraction, 1, 1, signed)}%`;
}

/** For a fraction that somebody chose, such as a margin: 2% and 0.25%. */
export function formatSetting(fraction: number): string {
  return `${Number((100 * fraction).toPrecision(10))}%`;
}

export function formatMean(mean: number, type: MetricType): string {
  return type === 'proportion' ? `${rounded(100 * mean, 2, 2)}%` : rounded(mean, 2, 3);
}

/** A difference of proportions is in percentage points. */
export function formatDifference(difference: number, type: MetricType, signed = false): string {
  return type === 'proportion'
    ? `${rounded(100 * difference, 2, 1, signed)} pp`
    : rounded(difference, 2, 2, signed);
}

/** No sample makes an effect certain. */
export function formatChance(chance: number): string {
  return chance > 0.999 ? '>99.9%' : chance < 0.001 ? '<0.1%' : formatPercent(chance);
}

export function formatP(p: number): string {
  return p < 0.0001 ? '<0.0001' : rounded(p, 3, 2);
}

export function listOf(items: readonly string[]): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} and ${items.at(-1)}`;
}
