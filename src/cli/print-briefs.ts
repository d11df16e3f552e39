import { countOf } from '../core/report/figures.js';
import type { ListedBrief } from '../features/steering/index.js';

export function briefLines({ experiment, latest, failed }: ListedBrief): string[] {
  const facts = latest
    ? [
        countOf(latest.units, 'unit'),
        latest.shipped === null ? `as of ${latest.asOf}` : `shipped ${latest.shipped}`,
        ...(latest.daysLeft ? [`about ${countOf(latest.daysLeft, 'day')} left`] : []),
      ]
    : ['not computed yet'];
  return [
    `${experiment}: ${[...facts, ...(failed ? ['the last refresh failed'] : [])].join(', ')}`,
    ...(latest ? [`  ${latest.summary}`] : []),
  ];
}
