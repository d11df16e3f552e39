import type { References } from './rules/references.js';
import type { Path } from './rules/tree.js';

/** All that an answer may depend on, directly or through what it uses. */
export interface Needs {
  /** Whether only the server can answer. */
  remote: boolean;
  audited: boolean;
  /** The units whose profiles are looked up. */
  profiles: string[];
  /** The segments that are uploaded lists. */
  lists: string[];
  /** The sticky experiments that are running. */
  assignments: { experiment: string; run: number; unit: string }[];
  context: Path[];
  profile: { unit: string; path: Path }[];
  segments: string[];
  decisions: string[];
  experiments: string[];
}

function union<Item>(lists: readonly (readonly Item[])[]): Item[] {
  return [...new Map(lists.flat().map((item) => [JSON.stringify(item), item])).values()];
}

interface Own {
  unit: string;
  readsId?: boolean;
  readsProfile?: boolean;
  audited?: boolean;
  list?: string | undefined;
  assignments?: Needs['assignments'];
}

export function needsOf(own: Own, named: References, used: readonly Needs[]): Needs {
  const { unit } = own;
  const readsProfile = own.readsProfile || named.profile.length > 0;
  const readsId = own.readsId || readsProfile || named.rollout || own.list !== undefined;
  const gathered = <Field extends Exclude<keyof Needs, 'remote' | 'audited'>>(
    field: Field,
    items: Needs[Field],
  ): Needs[Field] => union<unknown>([items, ...used.map((needs) => needs[field])]) as Needs[Field];
  const profiles = gathered('profiles', readsProfile ? [unit] : []);
  const lists = gathered('lists', own.list === undefined ? [] : [own.list]);
  const assignments = gathered('assignments', own.assignments ?? []);
  const audited = own.audited === true || used.some((needs) => needs.audited);
  return {
    remote: audited || profiles.length > 0 || lists.length > 0 || assignments.length > 0,
    audited,
    profiles,
    lists,
    assignments,
    context: gathered('context', readsId ? [[unit], ...named.context] : named.context),
    profile: gathered(
      'profile',
      named.profile.map((path) => ({ unit, path })),
    ),
    segments: gathered('segments', named.segments),
    decisions: gathered('decisions', named.decisions),
    experiments: gathered('experiments', named.experiments),
  };
}
