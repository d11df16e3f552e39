import type { DecisionType } from '#evaluator';
import type { Claim } from '../experiment/layers.js';
import type { KnownAttribute, Scope } from '../language/index.js';
import { Refusal } from '../refusal.js';
import { type Listing, nameOf, type Reference } from './listing.js';
import { inOrderOfUse } from './loops.js';

const MOST_NAMED = 20;
/** The evaluator follows uses on the stack. */
const MOST_DEPTH = 32;

function listed(references: readonly Reference[]): string {
  const more = references.length > MOST_NAMED ? ` and ${references.length - MOST_NAMED} more` : '';
  return references.slice(0, MOST_NAMED).map(nameOf).join(', ') + more;
}

/** One environment's segments, decisions and experiments, and who uses whom. It refuses what would not fit. */
export class Book {
  private readonly listings = new Map<string, Listing>();
  private readonly usable = {
    segment: new Set<string>(),
    decision: new Map<string, DecisionType>(),
    experiment: new Map<string, DecisionType>(),
  };
  /** Users of something whose type has changed, until they are checked again. */
  private readonly outdated = new Map<string, { user: Reference; used: Reference }>();

  constructor(
    listings: readonly Listing[],
    private readonly attributes: ReadonlyMap<string, KnownAttribute>,
    private readonly timeZone: string,
  ) {
    for (const listing of listings) this.set(listing);
  }

  scopeFor(unit: string, required: readonly string[] = []): Scope {
    return {
      attributes: this.attributes,
      segments: this.usable.segment,
      decisions: this.usable.decision,
      experiments: this.usable.experiment,
      units: new Set(['userId', 'anonymousId', unit]),
      required: new Set(required),
      timeZone: this.timeZone,
    };
  }

  has(reference: Reference): boolean {
    return this.listings.has(nameOf(reference));
  }

  isOutdated(reference: Reference): boolean {
    return this.outdated.has(nameOf(reference));
  }

  usersOf({ kind, key }: Reference): Reference[] {
    return [...this.listings.values()]
      .filter(({ uses }) => uses.some((used) => used.kind === kind && used.key === key))
      .map((user) => ({ kind: user.kind, key: user.key }));
  }

  /** All that `draft` would use, directly or not. A loop is refused. */
  usedBy(draft: Listing): Reference[] {
    const name = nameOf(draft);
    return inOrderOfUse([draft], (user) => (nameOf(user) === name ? draft.uses : this.usesOf(user))).slice(
      0,
      -1,
    );
  }

  /** The experiments whose exposures an answer to a client key can hold. */
  publicExperiments(): string[] {
    const open = [...this.listings.values()].filter((listing) => listing.public);
    const reached = inOrderOfUse(open, (user) => this.usesOf(user));
    return reached.filter(({ kind }) => kind === 'experiment').map(({ key }) => key);
  }

  claimsIn(layer: string): Claim[] {
    return [...this.listings.values()].flatMap(({ claim }) => (claim?.layer === layer ? [claim] : []));
  }

  holdouts(): Map<string, NonNullable<Listing['holdout']>> {
    return new Map(
      [...this.listings.values()].flatMap(({ key, holdout }) => (holdout ? [[key, holdout]] : [])),
    );
  }

  put(listing: Listing): void {
    const { kind, key } = listing;
    const rival = { kind: kind === 'decision' ? 'experiment' : 'decision', key } as const;
    if (kind !== 'segment' && this.has(rival)) {
      throw new Refusal('conflict', 'key-taken', `The key is taken by the ${nameOf(rival)}. Choose another.`);
    }
    this.usedBy(listing);

    const before = this.listings.get(nameOf(listing));
    if (before && before.type !== listing.type) {
      for (const user of this.usersOf(listing)) this.outdated.set(nameOf(user), { user, used: listing });
    }
    this.outdated.delete(nameOf(listing));
    this.set(listing);
  }

  remove(reference: Reference): void {
    const users = this.usersOf(reference);
    if (users.length > 0) {
      throw new Refusal(
        'conflict',
        `${reference.kind}-in-use`,
        `The ${nameOf(reference)} is used by ${listed(users)}. Remove it there first.`,
      );
    }
    this.listings.delete(nameOf(reference));
    this.usable[reference.kind].delete(reference.key);
  }

  /** Call it after the last `put` of a change. */
  checkWhole(): void {
    this.checkDepth();
    this.checkTypes();
  }

  private checkDepth(): void {
    const depths = new Map<string, number>();
    for (const user of inOrderOfUse([...this.listings.values()], (each) => this.usesOf(each))) {
      const depth = this.usesOf(user).reduce(
        (most, used) => Math.max(most, depths.get(nameOf(used))! + 1),
        0,
      );
      if (depth > MOST_DEPTH) {
        throw new Refusal(
          'conflict',
          'too-deep',
          `The ${nameOf(user)} would use others more than ${MOST_DEPTH} deep. Shorten the chain.`,
        );
      }
      depths.set(nameOf(user), depth);
    }
  }

  private checkTypes(): void {
    const [first] = this.outdated.values();
    if (!first) return;
    const users = [...this.outdated.values()]
      .filter(({ used }) => used === first.used)
      .map(({ user }) => user);
    throw new Refusal(
      'conflict',
      'type-in-use',
      `This changes the type of the ${nameOf(first.used)}, which is used by ${listed(users)}. Change them together, in one file for "liftgate apply".`,
    );
  }

  private usesOf(user: Reference): Reference[] {
    return this.listings.get(nameOf(user))?.uses ?? [];
  }

  private set(listing: Listing): void {
    const { kind, key, type } = listing;
    this.listings.set(nameOf(listing), listing);
    if (kind === 'segment') this.usable.segment.add(key);
    else if (type) this.usable[kind].set(key, type);
  }
}
