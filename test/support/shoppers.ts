import { purchase } from './trial.js';

export function daysAgo(days: number): string {
  return new Date(Date.now() - days * 86_400_000).toISOString();
}

/** Fourteen days, each with the same 200 regulars and 100 newcomers. A fifth of both buy, and the regulars who do, daily. */
export function shoppers(): Record<string, unknown>[] {
  return Array.from({ length: 14 * 300 }, (_, at) => {
    const [day, visitor] = [Math.floor(at / 300), at % 300];
    const [userId, timestamp] = [
      visitor < 200 ? `regular-${visitor}` : `newcomer-${at}`,
      daysAgo(day + 0.75),
    ];
    return visitor % 5 === 0
      ? purchase(userId, 10 + ((visitor / 5) % 20), timestamp)
      : { type: 'track', event: 'visit', userId, timestamp };
  });
}
