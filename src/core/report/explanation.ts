import { type Comparison, minimumUnits } from '../stats/comparison.js';
import type { Mode } from '../stats/regime.js';
import { type Arm, arms } from '../stats/strata.js';
import { countOf, listOf } from './figures.js';

export const regimeDescriptions = {
  fixed:
    'A finished data set, analysed once. Stopping a test when it looks good makes these intervals too narrow.',
  hybrid_running:
    'Safe to look at any time. The intervals are wider to allow for that, and narrow at the planned final look.',
  hybrid_final: 'The planned final look, which allows for every look before it.',
  sequential:
    'Valid however often you look, and whenever the run stops. The intervals are wider to allow for that.',
} as const satisfies Record<Mode, string>;

/** Why a comparison lacks its verdict or its lift. Null if it has both. */
export function explain(
  { outcome, units }: Comparison,
  names: Record<Arm, string>,
  mode: Mode,
  hasLiftInterval: boolean,
): string | null {
  const under = (least: number): Arm[] => arms.filter((arm) => units[arm] < least);
  switch (outcome) {
    case 'empty':
      return `No data in ${listOf(under(1).map((arm) => names[arm]))}.`;
    case 'few-units': {
      const short = under(minimumUnits(mode)).map(
        (arm) => `${names[arm]} has ${countOf(units[arm], 'unit')}`,
      );
      return `Not enough data: ${listOf(short)}, and each variant needs ${minimumUnits(mode)}.`;
    }
    case 'rare-event':
      return 'Not enough data: the event, or its absence, is too rare so far. The smaller variant must expect 5 of each.';
    case 'constant':
      return 'The metric does not vary within either variant, so there is no noise to measure a difference against.';
    case 'skewed':
      return 'A few extreme values and an uneven split make the test unreliable. Cap the values, even the split or gather more units.';
    default:
      return hasLiftInterval
        ? null
        : "The control's mean is too close to 0 for a percentage. Read the difference.";
  }
}
