import { countOf, formatMean, formatPercent } from '../report/figures.js';
import type { History } from './history.js';
import type { Forecast, Inquiry } from './schema.js';

type Words = Pick<Forecast, 'summary' | 'notes'>;

export function describe(
  { effect, units, days, comparisons, baseline }: Omit<Forecast, keyof Words>,
  { power, dailyUnits }: Inquiry,
  { reach, endedAt, metric }: History,
): Words {
  const { isRate, mean, measured } = baseline;
  const shown = (value: number): string => formatMean(value, isRate ? 'proportion' : 'mean');
  const change = `${effect < 0 ? 'fall' : 'rise'} of ${formatPercent(Math.abs(effect) / 100)}`;
  const span = `from ${shown(mean)} to ${shown(mean + (Math.abs(mean) * effect) / 100)}`;
  const time = days === null ? '' : ` and about ${countOf(days, 'day')}`;
  const knowsTraffic = dailyUnits !== undefined || reach.length > 0;
  const wait = metric?.waitDays ?? 0;
  const notes = [
    `If the change is real, the final look finds it ${power} times in 100${comparisons > 1 ? `, allowing for ${comparisons} comparisons` : ''}.`,
    measured &&
      `The baseline comes from ${countOf(measured.units, 'unit')} over ${countOf(measured.days, 'day')}.`,
    endedAt && `The newest event is from ${endedAt.toISOString().slice(0, 10)}.`,
    !knowsTraffic && 'Give the new units a day to learn how long it takes.',
    knowsTraffic &&
      days === null &&
      'That takes more than a year. Look for a larger change, or give it more traffic.',
    days !== null && wait > 0 && `That includes ${countOf(wait, 'day')} for the last unit's window.`,
    days !== null &&
      dailyUnits === undefined &&
      days - wait > reach.length &&
      `Traffic is projected from ${countOf(reach.length, 'day')} of events.`,
    days !== null && days < 7 && 'Under a week misses some weekdays. Consider planning for 7 days.',
  ];
  return {
    summary: `A ${change}${metric ? ` in ${metric.name}` : ''}, ${span}, takes ${countOf(units, 'unit')}${time} to find.`,
    notes: notes.filter((note) => typeof note === 'string'),
  };
}
