import { sum } from './moments.js';

/** At the pace of the last seven full days, which `dailyUnits` lists oldest first. Null without traffic. */
export function daysLeft(planned: number, enrolled: number, dailyUnits: readonly number[]): number | null {
  if (enrolled >= planned) return 0;
  const week = dailyUnits.slice(-7);
  return sum(week) > 0 ? Math.ceil(((planned - enrolled) * week.length) / sum(week)) : null;
}
