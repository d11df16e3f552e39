import { DateTime } from 'luxon';
import { formatCount, formatNumber } from '../../../ui/figures';
import type { Column, Grain, Placed, Row } from './result';

const buckets: Record<Grain, string> = {
  minute: 'd LLL, HH:mm',
  hour: 'd LLL, HH:mm',
  day: 'd LLL yyyy',
  week: 'd LLL yyyy',
  month: 'LLL yyyy',
  quarter: "'Q'q yyyy",
  year: 'yyyy',
};

export function timeOf(cell: unknown, timeZone: string): DateTime {
  return DateTime.fromISO(String(cell), { zone: timeZone, locale: 'en' });
}

export function formatFigure(value: number): string {
  return Number.isInteger(value) ? formatCount(value) : formatNumber(value, Math.abs(value) < 1e4 ? 2 : 0, 3);
}

export function formatPercent(fraction: number, signed = false): string {
  return `${formatNumber(fraction * 100, Math.abs(fraction) < 0.9995 && fraction !== 0 ? 1 : 0, 1, signed)}%`;
}

/** An object as its entries, and anything else as JSON. */
export function briefOf(json: unknown): string {
  if (typeof json !== 'object' || Array.isArray(json)) return JSON.stringify(json);
  return Object.entries(json ?? {})
    .map(([name, value]) => `${name}: ${typeof value === 'string' ? value : JSON.stringify(value)}`)
    .join(' · ');
}

export function formatCell(cell: unknown, { type, role, grain }: Column, timeZone: string): string {
  if (cell === null || cell === undefined) return role === 'measure' ? '–' : '(empty)';
  // A dimension's number may be an id or a year, which is neither rounded nor grouped.
  if (typeof cell === 'number') return role === 'measure' ? formatFigure(cell) : String(cell);
  if (typeof cell !== 'string') return briefOf(cell);
  if (type !== 'time' && type !== 'date') return cell === '' ? '""' : cell;
  const whole = type === 'date' ? buckets.day : 'd LLL yyyy, HH:mm:ss';
  return timeOf(cell, timeZone).toFormat(grain ? buckets[grain] : whole);
}

export function labelOf(row: Row, columns: readonly Placed[], timeZone: string): string {
  return columns.map((column) => formatCell(row[column.at], column, timeZone)).join(' · ');
}

export function wordsOf({ name }: Pick<Column, 'name'>): string {
  return name.replaceAll('_', ' ').trim();
}

export function titleOf(column: Pick<Column, 'name'>): string {
  return wordsOf(column).replace(/^./u, (letter) => letter.toUpperCase());
}
