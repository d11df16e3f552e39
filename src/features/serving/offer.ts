import { createEvaluator, type Evaluator, type Needs } from '#evaluator';
import { configOf } from '../../core/rulebook/config.js';
import type { Compiled } from '../../core/rulebook/listing.js';
import { Auditor, Recorder } from '../decision-log/index.js';

/** How one key is answered. It has an evaluator of its own, so it outlives every change to something else. */
export class Offer {
  readonly version: number;
  readonly evaluator: Evaluator;
  /** Undefined if its rules are malformed. */
  readonly needs: Needs | undefined;
  /** For a decision that has rules. */
  readonly recorder: Recorder | undefined;
  readonly auditor: Auditor | undefined;

  /** `parts` are all that it uses, and last itself. */
  constructor(
    environmentId: number,
    readonly parts: readonly Compiled[],
    sensitive: readonly string[],
  ) {
    const own = parts.at(-1)!;
    const { key, version } = own.config;
    const config = configOf(parts, sensitive);
    this.version = version;
    this.evaluator = createEvaluator(config);
    const needs = (this.needs = this.evaluator.needs(key));
    const hasRules = own.kind === 'decision' && own.config.rules !== null;
    this.recorder = needs && hasRules ? new Recorder(environmentId, key, needs, sensitive) : undefined;
    this.auditor = needs?.audited ? new Auditor(environmentId, key, needs, config) : undefined;
  }
}
