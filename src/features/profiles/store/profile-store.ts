import { join } from 'node:path';
import { Refusal } from '../../../core/refusal.js';
import type { Types } from '../../../core/rulebook/observed-types.js';
import { idKey, prefixOf, rangeOf } from '../../../infra/key-value/keys.js';
import { openStore, removeAll, type Store } from '../../../infra/key-value/store.js';
import { type Claim, keepChanges, sparing, valuesIn, withComputed } from './computed.js';
import { type Changes, changesSince, type Cursor, journalOf, noteChanges } from './journal.js';
import { profileLimits, tooLarge } from './limits.js';
import { parseRecord, profileText, recordText, type Update, updated } from './record.js';
import { Summary, type SummaryData } from './summary.js';

export interface Written {
  /** Why updates were not made, by their position. */
  refused: [position: number, reason: string][];
  /** Only if they have changed. */
  types?: Types | undefined;
  revision: number;
}

export type Address = [environmentId: number, unit: string, id: string];

const COMPUTED_AT_ONCE = 2000;
const SUMMARIES = prefixOf('summary');

function keyOf(environmentId: number, unit: string, id: string): string {
  return prefixOf(environmentId, unit) + idKey(id);
}

/** Profiles on disk. Every method may wait for the disk, so the server calls them in other processes. */
export class ProfileStore {
  private readonly store: Store;

  constructor(dataFolder: string) {
    this.store = openStore(join(dataFolder, 'profiles'));
  }

  /** A JSON list, with null where there is no profile. */
  read(addresses: readonly Address[]): string {
    this.store.resetReadTxn();
    return `[${addresses.map((address) => profileText(this.store.get(keyOf(...address)))).join()}]`;
  }

  summaries(): Record<string, SummaryData> {
    this.store.resetReadTxn();
    const entries = this.store.getRange(rangeOf(SUMMARIES));
    return Object.fromEntries(
      entries.map(({ key, value }) => [key.slice(SUMMARIES.length), new Summary(value).toJSON()] as const),
    );
  }

  /** Calls that arrive during one commit share the next. */
  write(environmentId: number, updates: readonly Update[]): Promise<Written> {
    return this.store.transaction(() => this.apply(environmentId, updates));
  }

  /**
   * Gives an attribute the values in a file of entries and takes it from every other profile, or with no file gives it
   * up. Resolves to the number of ids. It commits in steps, between which others may write.
   */
  async compute(environmentId: number, claim: Claim, path: string | null): Promise<number> {
    const { store } = this;
    const [unit, name] = claim;
    const isOther = (other: Claim): boolean => other[0] !== unit || other[1] !== name;
    const summaryNow = (): Summary => new Summary(store.get(SUMMARIES + environmentId));
    const setClaimed = (isClaimed: boolean): Promise<void> =>
      store.transaction(() => {
        const summary = summaryNow();
        summary.computed = [...summary.computed.filter(isOther), ...(isClaimed ? [claim] : [])];
        store.putSync(SUMMARIES + environmentId, JSON.stringify(summary));
      });

    const values = valuesIn(path);
    const { size } = values;
    keepChanges(store, prefixOf(environmentId, unit), name, !summaryNow().computed.every(isOther), values);
    await setClaimed(true);
    const time = Date.now();
    const ids = [...values.keys()].sort();
    let refused: Written['refused'] = [];
    for (let at = 0; at < ids.length; at += COMPUTED_AT_ONCE) {
      const updates = ids
        .slice(at, at + COMPUTED_AT_ONCE)
        .map((id): Update => ({ unit, id, mode: 'merge', attributes: { [name]: values.get(id)! }, time }));
      refused = refused.concat(
        (await store.transaction(() => this.apply(environmentId, updates, true))).refused,
      );
    }
    if (path === null) await setClaimed(false);
    if (refused.length === 0) return size;
    throw new Refusal(
      'too-large',
      'profile-too-large',
      `${refused.length} values were not stored. ${refused[0]![1]}`,
    );
  }

  /** For the one follower, which has stored all that came before `cursor`. */
  changes(environmentId: number, cursor: Cursor | null): Changes {
    this.store.resetReadTxn();
    const { revision } = new Summary(this.store.get(SUMMARIES + environmentId));
    return changesSince(this.store, environmentId, revision, cursor);
  }

  removeEnvironment(environmentId: number): Promise<boolean> {
    removeAll(this.store, journalOf(environmentId));
    removeAll(this.store, prefixOf(environmentId));
    return this.store.remove(SUMMARIES + environmentId);
  }

  private apply(environmentId: number, updates: readonly Update[], areComputed = false): Written {
    const { store } = this;
    const summary = new Summary(store.get(SUMMARIES + environmentId));
    const refused: Written['refused'] = [];
    const changed: string[] = [];
    updates.forEach((given, position) => {
      const key = keyOf(environmentId, given.unit, given.id);
      const before = parseRecord(store.get(key));
      const update = areComputed ? given : sparing(summary.computed, before, given);
      const after = (areComputed ? withComputed : updated)(before, update);
      if (after === before) return;
      const text = recordText(
        key.endsWith(`=${update.id}`) ? after : { ...after, history: { ...after.history, id: update.id } },
      );
      const fault = text.length > profileLimits.characters && tooLarge(after.profile?.attributes ?? {});
      if (fault) return refused.push([position, fault]);
      store.putSync(key, text);
      changed.push(key);
      summary.count(update.unit, Number(after.profile !== null) - Number(before.profile !== null));
      summary.types.observe(update.attributes);
    });
    if (changed.length > 0) noteChanges(store, environmentId, ++summary.revision, changed);
    store.putSync(SUMMARIES + environmentId, JSON.stringify(summary));
    return {
      refused,
      revision: summary.revision,
      types: summary.types.hasChanged ? summary.types.toJSON() : undefined,
    };
  }
}
