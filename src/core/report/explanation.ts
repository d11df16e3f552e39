import { leastExpectedEvents, minimumUnits, unitsForTail } from '../stats/obstacles.js';
import type { Mode } from '../stats/regime.js';
import { type Arm, arms } from '../stats/strata.js';
import { countOf, formatCount, listOf } from './figures.js';
import type { Member } from './members.js';

export const regimeDescriptions = {
  fixed:
    'A finished data set, analysed once. Stopping a test when it looks good makes these intervals too narrow.',
  hybrid_running:
    'Safe to look at any time. The intervals are wider to allow for that, and narrow at the planned final look.',
  hybrid_final: 'The planned final look, which allows for every look before it.',
  sequential:
    'Valid however often you look, and whenever the run stops. The intervals are wider to allow for that.',
} as const satisfies Record<Mode, string>;

function emptiness({ units, means, goal, names }: Member): string {
  const named = (has: (arm: Arm) => boolean): string[] => arms.filter(has).map((arm) => names[arm]);
  const empty = named((arm) => units[arm] === 0);
  if (empty.length === 0) {
    const lacking = listOf(named((arm) => means[arm] === null));
    return goal.type === 'ratio'
      ? `The denominator is not above 0 in ${lacking}.`
      : `No values in ${lacking}.`;
  }
  return goal.pending
    ? `No unit in ${empty.join(' or ')} has finished its window yet.`
    : `No data in ${listOf(empty)}.`;
}

function shortage({ units, effectiveUnits, names }: Member, least: number): string {
  const short = arms
    .filter((arm) => effectiveUnits[arm] < least)
    .map((arm) => {
      const worth = Math.floor(effectiveUnits[arm]);
      const uneven = worth < units[arm] ? ` so uneven in size that they count as ${formatCount(worth)}` : '';
      return `${names[arm]} has ${countOf(units[arm], 'unit')}${uneven}`;
    });
  return `${listOf(short)}, and each variant needs ${formatCount(Math.ceil(least))}.`;
}

function rarity({ units, means }: Member): string {
  const rate =
    (units.control * (means.control ?? 0) + units.treatment * (means.treatment ?? 0)) /
    (units.control + units.treatment);
  const needed = Math.ceil(leastExpectedEvents / Math.min(rate, 1 - rate) - 1e-9);
  const outlook = rate > 0 && rate < 1 ? `, which at this rate takes ${countOf(needed, 'unit')}` : '';
  return `Not enough data: the event${rate > 0.5 ? "'s absence" : ''} is too rare so far. Each variant must expect ${leastExpectedEvents} such units${outlook}.`;
}

/** Why a comparison lacks its verdict or its lift. Null if it has both. */
export function explain(member: Member, hasLiftInterval: boolean): string | null {
  switch (member.outcome) {
    case 'empty':
      return emptiness(member);
    case 'few-units':
      return `Not enough data: ${shortage(member, minimumUnits(member.regime.mode))}`;
    case 'rare-event':
      return rarity(member);
    case 'thin-tail':
      return `Not enough data this far out in the tail: ${shortage(member, unitsForTail(member.goal.level))}`;
    case 'tied':
      return 'Too many values are the same around this quantile to measure its error. Use a mean, or the share of units above a threshold.';
    case 'constant':
      return member.adjustment
        ? 'The covariates predict the metric exactly, so there is no noise to measure a difference against. Check that they were measured before the experiment.'
        : 'The metric does not vary within either variant, so there is no noise to measure a difference against.';
    case 'skewed':
      return 'A few extreme values and an uneven split make the test unreliable. Cap the values, even the split or gather more units.';
    default:
      return hasLiftInterval
        ? null
        : "The control's mean is too close to 0 for a percentage. Read the difference.";
  }
}
