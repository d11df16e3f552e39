import { Injectable } from '@nestjs/common';
import { type Config, createEvaluator } from '#evaluator';
import { answerSchema, explain } from '../../core/decision/explanation.js';
import { inputsOf, lookUpIn, valuesOf } from '../../core/log/inputs.js';
import { Refusal } from '../../core/refusal.js';
import { sameValue } from '../../core/value.js';
import { Warehouse } from '../../infra/warehouse/warehouse.js';
import type { Environment } from '../team/index.js';
import type { AuditedCall } from './auditor.js';
import type { CallQuery, ListedCall, ReplayedCall } from './decision-log.schemas.js';

const PAGE = 100;

interface Row {
  id: string;
  decision: string;
  time: Date;
  unit_id: string | null;
  call: string;
}

function listed({ id, decision, time, unit_id, call }: Row): ListedCall {
  const answer = answerSchema.parse((JSON.parse(call) as AuditedCall).answer);
  return { id, decision, at: time.toISOString(), unit: unit_id, answer };
}

/** Answers "why did this user get that?" from the audit trail alone, whatever has changed or gone since. */
@Injectable()
export class AuditedCalls {
  constructor(private readonly warehouse: Warehouse) {}

  async list({ id }: Environment, { decision, unit, before }: CallQuery): Promise<ListedCall[]> {
    const rows = await this.warehouse.read<Row>(
      `FROM audited_calls WHERE environment_id = $1
         AND ($2::VARCHAR IS NULL OR decision = $2) AND ($3::VARCHAR IS NULL OR unit_id = $3) AND ($4::VARCHAR IS NULL OR id < $4)
       ORDER BY id DESC LIMIT ${PAGE}`,
      [id, decision ?? null, unit ?? null, before ?? null],
    );
    return rows.map(listed);
  }

  async replay(environment: Environment, id: string): Promise<ReplayedCall> {
    const [row] = await this.warehouse.read<Row & { config: string }>(
      `SELECT calls.*, config FROM audited_calls calls
       JOIN audited_configs configs ON configs.environment_id = calls.environment_id AND hash = config_hash
       WHERE calls.environment_id = $1 AND id = $2`,
      [environment.id, id],
    );
    if (!row)
      throw new Refusal(
        'not-found',
        'call-not-found',
        'There is no audited call with this id in this environment.',
      );

    const call = JSON.parse(row.call) as AuditedCall;
    const config = JSON.parse(row.config) as Config;
    const evaluator = createEvaluator(config);
    const outcome = evaluator.evaluate(row.decision, call.context, call.fallback, {
      profile: lookUpIn(call.profiles),
      inList: (segment) => call.lists.includes(segment),
      assigned: (experiment) => new Map(call.assigned).get(experiment),
      now: row.time.getTime(),
      trace: true,
    });
    return {
      ...listed(row),
      inputs: valuesOf(call, inputsOf(evaluator.needs(row.decision)!)),
      profiles: Object.entries(call.profiles).map(([unit, profile]) => ({
        unit,
        updatedAt: profile && new Date(profile.updatedAt).toISOString(),
      })),
      replay: explain(config, row.decision, outcome),
      reproduced: sameValue(outcome.answer.value, call.answer.value),
    };
  }
}
