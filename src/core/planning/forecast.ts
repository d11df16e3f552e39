import { invalidInput } from '../validate.js';
import { daysToReach, type Growth, growthOf } from './growth.js';
import type { History } from './history.js';
import type { Baseline, Forecast, Inquiry } from './schema.js';
import { fewestUnits, liftFor, type Split, unitsFor } from './size.js';
import { describe } from './wording.js';

/** The units and days that an effect needs, or the effect that some days can show. */
export async function forecastOf(inquiry: Inquiry, history: History): Promise<Forecast> {
  const { weights = [1, 1], goals = 1, power = 80 } = inquiry;
  const split = { weights, comparisons: (weights.length - 1) * goals, power: power / 100 };
  const enrolled = enrolmentOf(inquiry, history);
  const { baseline, lift, units, days } = await (inquiry.days === undefined
    ? fromEffect(inquiry, history, split, enrolled)
    : fromDays(inquiry, history, split, enrolled));
  const effect = inquiry.effect === undefined ? 100 * lift : Math.sign(lift) * Math.abs(inquiry.effect);
  const figures = { effect, units, days, comparisons: split.comparisons, baseline };
  return { ...describe(figures, { ...inquiry, power }, history), ...figures };
}

interface Solution extends Pick<Forecast, 'baseline' | 'units' | 'days'> {
  lift: number;
}

function enrolmentOf(
  { dailyUnits, traffic = 100, audience = 100 }: Inquiry,
  { reach }: History,
): Growth | null {
  if (dailyUnits === undefined && reach.length === 0) return null;
  const active: Growth = dailyUnits === undefined ? growthOf(reach) : (days) => dailyUnits * days;
  return (days) => (active(days) * traffic * audience) / 10_000;
}

function typedBaseline({ rate, mean, deviation }: Inquiry): Baseline | null {
  if (rate !== undefined)
    return {
      isRate: true,
      mean: rate / 100,
      deviation: Math.sqrt(rate * (100 - rate)) / 100,
      measured: null,
    };
  return mean === undefined || deviation === undefined
    ? null
    : { isRate: false, mean, deviation, measured: null };
}

function canChange({ isRate, mean }: Baseline, lift: number): boolean {
  return isRate ? mean * (1 + lift) > 0 && mean * (1 + lift) < 1 : mean !== 0;
}

function refuse(field: string, message: string): never {
  throw invalidInput([{ path: [field], message }]);
}

async function chooseBaseline(inquiry: Inquiry, { metric }: History, days: number): Promise<Baseline> {
  const typing = 'a rate, or a mean and its standard deviation';
  const baseline = typedBaseline(inquiry) ?? (await metric?.baselineOver(days));
  if (baseline === undefined) refuse('metric', `Choose a metric, or give ${typing}`);
  if (baseline === null)
    refuse(
      'metric',
      `Recent events give no baseline: too few units count yet, or they all have the same value. Give ${typing}`,
    );
  if (baseline.mean === 0) refuse('mean', 'A change cannot be given in percent of a mean of 0');
  return baseline;
}

/**
 * Most metrics add up while a unit stays in the experiment, so the baseline depends on the length that is sought.
 * This looks for the shortest recent stretch that had enough units for its own baseline.
 */
async function fromEffect(
  inquiry: Inquiry,
  history: History,
  split: Split,
  enrolled: Growth | null,
): Promise<Solution> {
  const { metric, reach } = history;
  const { effect = 0 } = inquiry;
  const lift = (metric?.direction === 'decrease' ? -Math.abs(effect) : effect) / 100;
  const sized = (baseline: Baseline): Solution => {
    if (!canChange(baseline, lift))
      refuse('effect', 'That would take the rate past 0% or 100%. Give a smaller change');
    const units = unitsFor(baseline, lift, split);
    if (!Number.isSafeInteger(units)) refuse('effect', 'No experiment could find that. Give a larger change');
    return { baseline, lift, units, days: enrolled && daysToReach(enrolled, units) };
  };

  let enough = Math.max(1, reach.length);
  let best = sized(await chooseBaseline(inquiry, history, enough));
  let shortest = metric && best.baseline.measured ? (best.days ?? enough) : enough;
  while (shortest < enough) {
    const middle = Math.floor((shortest + enough) / 2);
    const baseline = await metric?.baselineOver(middle);
    const tried = baseline && canChange(baseline, lift) ? sized(baseline) : null;
    if (tried?.days && tried.days <= middle) [best, enough] = [tried, middle];
    else shortest = middle + 1;
  }
  return { ...best, days: best.days && best.days + (metric?.waitDays ?? 0) };
}

async function fromDays(
  inquiry: Inquiry,
  history: History,
  split: Split,
  enrolled: Growth | null,
): Promise<Solution> {
  const { metric, reach } = history;
  const { days = 0 } = inquiry;
  const enrolling = days - (metric?.waitDays ?? 0);
  if (enrolling < 1) refuse('days', `The metric's window alone takes ${days - enrolling} days. Give more`);
  if (!enrolled)
    refuse(
      'dailyUnits',
      'There is not yet a day of events to tell the traffic from. Give the new units a day',
    );
  const units = Math.floor(enrolled(enrolling));
  if (units < fewestUnits(split))
    refuse('days', `That enrols only ${units} units, too few for a verdict. Give more days or traffic`);
  const baseline = await chooseBaseline(inquiry, history, Math.max(1, Math.min(enrolling, reach.length)));
  const sign = metric?.direction === 'decrease' ? -1 : 1;
  const lift = liftFor(baseline, sign, units, split);
  if (lift === null)
    refuse(
      'days',
      `${units} units could not show even a rate of ${sign > 0 ? 100 : 0}%. Give more days or traffic`,
    );
  return { baseline, lift, units, days };
}
