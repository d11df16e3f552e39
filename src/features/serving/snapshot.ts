import { hash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { ExperimentConfig } from '#evaluator';
import { configOf } from '../../core/rulebook/config.js';
import { type Compiled, listingOf, type Reference } from '../../core/rulebook/listing.js';
import { inOrderOfUse } from '../../core/rulebook/loops.js';
import type { Served } from '../rulebook/index.js';
import type { KeyKind } from '../team/index.js';
import { Offer } from './offer.js';

/** One environment's decisions at one moment. What it answers never changes: it is replaced instead. */
export class Snapshot {
  /** To a client key, what is not public does not exist. */
  readonly keys: Readonly<Record<KeyKind, readonly string[]>>;
  /** The experiments whose assignments are stored, as long as their run lasts. */
  readonly sticky = new Map<string, ExperimentConfig>();
  private readonly askable = new Map<string, Exclude<Compiled, { kind: 'segment' }>>();
  private readonly segments = new Map<string, Compiled>();
  private readonly offers = new Map<string, Offer>();
  private inPublic: Set<string> | undefined;
  private readonly previews = new Map<string, Snapshot>();
  private download: { json: Buffer; etag: string } | undefined;

  constructor(
    private readonly environmentId: number,
    private readonly served: Served,
    previous?: Snapshot,
  ) {
    for (const entry of served.entries) {
      if (entry.kind === 'segment') this.segments.set(entry.config.key, entry);
      else this.askable.set(entry.config.key, entry);
      if (entry.kind === 'experiment' && entry.config.sticky && entry.config.status !== 'stopped')
        this.sticky.set(entry.config.key, entry.config);
    }
    const keys = [...this.askable.keys()].sort();
    this.keys = { server: keys, client: keys.filter((key) => this.askable.get(key)!.config.public) };

    if (!previous || !isDeepStrictEqual(previous.served.sensitive, served.sensitive)) return;
    const current = new Set(served.entries);
    for (const [key, offer] of previous.offers) {
      if (offer.parts.every((part) => current.has(part))) this.offers.set(key, offer);
    }
  }

  /** What `/v1/config` serves. */
  config(): { json: Buffer; etag: string } {
    if (this.download) return this.download;
    const json = Buffer.from(JSON.stringify(configOf(this.served.entries, this.served.sensitive)));
    return (this.download = { json, etag: `"${hash('sha256', json, 'base64url')}"` });
  }

  /** As if everyone got this variant. Undefined if there is none such, or no public answer comes from it. */
  showing(experiment: string, variant: string): Snapshot | undefined {
    const entry = this.askable.get(experiment);
    if (entry?.kind !== 'experiment' || !this.isInPublic(experiment)) return undefined;
    if (!entry.config.variants.some(({ key }) => key === variant)) return undefined;
    const name = JSON.stringify([experiment, variant]);
    if (!this.previews.has(name)) {
      const forAll = { status: 'stopped', chosen: variant, audience: null } as const;
      const shown = { ...entry, config: { ...entry.config, ...forAll, forced: [], heldOutBy: [] } };
      const entries = this.served.entries.map((each) => (each === entry ? shown : each));
      this.previews.set(name, new Snapshot(this.environmentId, { ...this.served, entries }, this));
    }
    return this.previews.get(name);
  }

  offer(key: string, kind: KeyKind): Offer | undefined {
    const entry = this.askable.get(key);
    if (!entry || (kind === 'client' && !entry.config.public)) return undefined;
    return this.offers.get(key) ?? this.prepare({ kind: entry.kind, key });
  }

  /** Whether an answer to a client key can come from this experiment. */
  isInPublic(experiment: string): boolean {
    this.inPublic ??= new Set(
      this.partsOf(this.keys.client.map((key) => ({ kind: this.askable.get(key)!.kind, key })))
        .filter(({ kind }) => kind === 'experiment')
        .map(({ config }) => config.key),
    );
    return this.inPublic.has(experiment);
  }

  private prepare(asked: Reference): Offer {
    const offer = new Offer(this.environmentId, this.partsOf([asked]), this.served.sensitive);
    this.offers.set(asked.key, offer);
    return offer;
  }

  private partsOf(asked: readonly Reference[]): Compiled[] {
    const find = ({ kind, key }: Reference): Compiled =>
      (kind === 'segment' ? this.segments : this.askable).get(key)!;
    return inOrderOfUse(asked, (user) => listingOf(find(user)).uses).map(find);
  }
}
