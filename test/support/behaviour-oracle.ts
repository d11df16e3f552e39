import { DateTime } from 'luxon';

/** Funnels, cohorts and distinct users, counted one event at a time. */

export interface Act {
  time: number;
  userId: string | null;
  anonymousId: string | null;
  event: string;
  plan: string | null;
}

type Test = (act: Act) => boolean;
type Split = (act: Act) => (string | null)[];

function grouped<Item>(items: Item[], keyOf: (item: Item) => unknown): Item[][] {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = JSON.stringify(keyOf(item));
    groups.set(key, [...(groups.get(key) ?? []), item]);
  }
  return [...groups.values()];
}

const compare = (a, b) => (a === b ? 0 : a === null ? 1 : b === null || a < b ? -1 : 1);

export const dateOf = (time: number, grain, zone: string) =>
  DateTime.fromMillis(time, { zone }).startOf(grain).toISODate()!;

/** Each person's acts in order. `all` tells whose an anonymous id is. */
export function journeysOf(acts: Act[], all: Act[]): Act[][] {
  const signIns = all.filter((act) => act.userId && act.anonymousId).sort((a, b) => a.time - b.time);
  const personOf = ({ userId, anonymousId }: Act) =>
    userId ?? signIns.find((act) => act.anonymousId === anonymousId)?.userId ?? anonymousId;
  const ordered = acts.filter(personOf).sort((a, b) => a.time - b.time || compare(a.plan, b.plan));
  return grouped(ordered, personOf);
}

export function funnelRows(
  journeys: Act[][],
  steps: { event: string; test: Test }[],
  within: number,
  split: Split,
) {
  const entered = journeys.flatMap((acts) => {
    const entry = acts.find(steps[0]!.test);
    if (!entry) return [];
    let [last, reached] = [entry, 1];
    for (const { event, test } of steps.slice(1)) {
      const repeats = steps.slice(0, reached).some((step) => step.event === event);
      const isLater = ({ time }: Act) => (repeats ? time > last.time : time >= last.time);
      const next = acts.find((act) => test(act) && isLater(act) && act.time - entry.time < within);
      if (!next) break;
      [last, reached] = [next, reached + 1];
    }
    return [{ group: split(entry), reached }];
  });
  return grouped(entered, ({ group }) => group).flatMap((people) =>
    steps.map((_, at) => [...people[0]!.group, at + 1, people.filter(({ reached }) => reached > at).length]),
  );
}

export function cohortRows(
  journeys: Act[][],
  [start, again]: Test[],
  split: Split,
  { grain, zone, periods, last },
) {
  const members = journeys.flatMap((acts) => {
    const entry = acts.find(start!);
    const active = acts.filter(again!).map(({ time }) => dateOf(time, grain, zone));
    return entry ? [{ group: [...split(entry), dateOf(entry.time, grain, zone)], active }] : [];
  });
  return grouped(members, ({ group }) => group).flatMap((cohort) => {
    const { group } = cohort[0]!;
    return Array.from({ length: periods }).flatMap((_, period) => {
      const date = DateTime.fromISO(group.at(-1)!, { zone: 'UTC' })
        .plus({ [grain]: period })
        .toISODate()!;
      const units = cohort.filter(({ active }) => active.includes(date)).length;
      return date <= dateOf(last, 'day', zone) ? [[...group, period, cohort.length, units]] : [];
    });
  });
}

export function distinctRows(acts: Act[], split: Split) {
  return grouped(acts, split).map((group) => [
    ...split(group[0]!),
    new Set(group.map(({ userId }) => userId).filter(Boolean)).size,
  ]);
}
