import { hash, randomBytes } from 'node:crypto';
import { type Answer, type Assigned, type Config, type Json, type Needs, unitId } from '#evaluator';
import { inputsOf, type Kept, keeperOf } from '../../core/log/inputs.js';

/** With the rules of that moment, all that an answer depended on. */
export interface AuditedCall extends Kept {
  fallback: Json | undefined;
  /** The uploaded lists that were asked and held the id. */
  lists: string[];
  /** The stored assignments that were found, by experiment. */
  assigned?: [string, Assigned][] | undefined;
  answer: Answer;
}

export interface CallRow {
  environment_id: number;
  decision: string;
  id: string;
  time: number;
  unit_id: string | null;
  config_hash: string;
  call: string;
}

/** Turns calls of one key, as it is served now, into records from which they can be replayed. */
export class Auditor {
  /** As JSON. */
  readonly config: string;
  readonly configHash: string;
  private readonly unit: string;
  private readonly keep: (call: Kept) => Kept;

  constructor(
    readonly environmentId: number,
    private readonly key: string,
    needs: Needs,
    config: Config,
  ) {
    this.config = JSON.stringify(config);
    this.configHash = hash('sha256', this.config, 'base64url');
    this.unit = [...config.decisions, ...config.experiments].find((entry) => entry.key === key)!.unit;
    this.keep = keeperOf(inputsOf(needs), needs.profiles);
  }

  row(time: number, call: AuditedCall): CallRow {
    return {
      environment_id: this.environmentId,
      decision: this.key,
      id: time.toString(16).padStart(12, '0') + randomBytes(10).toString('hex'),
      time,
      unit_id: unitId(call.context[this.unit])?.toWellFormed() ?? null,
      config_hash: this.configHash,
      call: JSON.stringify({ ...call, ...this.keep(call) }),
    };
  }
}
