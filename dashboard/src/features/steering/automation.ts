import { DateTime } from 'luxon';
import type { Edit, Experiment } from '../experiments/experiments';

type Typed = number | string;

/** A step's `stored` time stands while its field is untouched, since the field has no seconds. */
export interface Automation {
  pauseOnHarm: boolean;
  hasBandit: boolean;
  bandit: { floor: Typed; hours: Typed };
  ramp: { at: string; traffic: Typed; stored?: string }[];
}

const typed = (instant: string, zone: string): string =>
  DateTime.fromISO(instant, { zone }).toFormat("yyyy-MM-dd'T'HH:mm");

export function automationOf({ pauseOnHarm, bandit, ramp }: Experiment, zone: string): Automation {
  return {
    pauseOnHarm,
    hasBandit: bandit !== null,
    bandit: { floor: bandit?.floor ?? '', hours: bandit?.hours ?? '' },
    ramp: ramp.map(({ at, traffic }) => ({ at: typed(at, zone), traffic, stored: at })),
  };
}

export function editOf({ pauseOnHarm, hasBandit, bandit, ramp }: Automation, zone: string): Edit {
  const given = (value: Typed): number | undefined => (value === '' ? undefined : Number(value));
  return {
    pauseOnHarm,
    bandit: hasBandit ? { floor: given(bandit.floor), hours: given(bandit.hours) } : null,
    ramp: ramp.map(({ at, traffic, stored }) => ({
      at: stored && typed(stored, zone) === at ? stored : (DateTime.fromISO(at, { zone }).toISO() ?? at),
      traffic: Number(traffic),
    })),
  };
}
