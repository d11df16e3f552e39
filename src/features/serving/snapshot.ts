import { hash } from 'node:crypto';
import { createEvaluator, type Evaluator, type Needs } from '#evaluator';
import { Auditor, Recorder } from '../decision-log/index.js';
import type { Served } from '../rulebook/index.js';
import type { KeyKind } from '../team/index.js';

/** How one key is answered. */
export interface Offer {
  version: number;
  /** Undefined if its rules are malformed. */
  needs: Needs | undefined;
  /** For a decision that has rules. */
  recorder: Recorder | undefined;
  auditor: Auditor | undefined;
}

interface Listed {
  version: number;
  public: boolean;
  hasRules: boolean;
  offer?: Offer;
}

/** One environment's decisions at one moment. What it answers never changes: it is replaced instead. */
export class Snapshot {
  readonly evaluator: Evaluator;
  /** To a client key, what is not public does not exist. */
  readonly keys: Readonly<Record<KeyKind, readonly string[]>>;
  readonly json: Buffer;
  readonly etag: string;
  private readonly listed = new Map<string, Listed>();

  constructor(
    private readonly environmentId: number,
    private readonly served: Served,
  ) {
    const { config } = served;
    for (const entry of [...config.experiments, ...config.decisions]) {
      this.listed.set(entry.key, { version: entry.version, public: entry.public, hasRules: 'rules' in entry && entry.rules !== null });
    }
    this.evaluator = createEvaluator(config);
    const { keys } = this.evaluator;
    this.keys = { server: keys, client: keys.filter((key) => this.listed.get(key)!.public) };
    this.json = Buffer.from(JSON.stringify(config));
    this.etag = `"${hash('sha256', this.json, 'base64url')}"`;
  }

  offer(key: string, kind: KeyKind): Offer | undefined {
    const listed = this.listed.get(key);
    if (!listed || (kind === 'client' && !listed.public)) return undefined;
    return (listed.offer ??= this.prepare(key, listed));
  }

  private prepare(key: string, { version, hasRules }: Listed): Offer {
    const { environmentId, served } = this;
    const needs = this.evaluator.needs(key);
    return {
      version,
      needs,
      recorder: needs && hasRules ? new Recorder(environmentId, key, needs, served.sensitive) : undefined,
      auditor: needs?.audited ? new Auditor(environmentId, key, needs, served.config) : undefined,
    };
  }
}
