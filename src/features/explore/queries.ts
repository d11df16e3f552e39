import { Injectable } from '@nestjs/common';
import { Refusal } from '../../core/refusal.js';
import type { Spooled } from '../../infra/files/spool.js';
import type {
  Answer,
  CheckRequest,
  Explanation,
  ExportRequest,
  Findings,
  QueryRequest,
  Values,
  ValuesRequest,
} from './queries.schemas.js';
import type { Scope } from './scope.js';

/** A request whose options may be left out. */
type Asked<Request> = Partial<Request> & CheckRequest;

const pending = (): Promise<never> =>
  Promise.reject(new Refusal('unavailable', 'no-planner', 'This build cannot plan pipelines yet.'));

@Injectable()
export class Queries {
  run: (scope: Scope, request: Asked<QueryRequest>, signal?: AbortSignal) => Promise<Answer> = pending;
  explain: (scope: Scope, request: Asked<QueryRequest>, signal?: AbortSignal) => Promise<Explanation> =
    pending;
  check: (scope: Scope, request: CheckRequest) => Promise<Findings> = pending;
  export: (scope: Scope, request: Asked<ExportRequest>, signal?: AbortSignal) => Promise<Spooled> = pending;
  values: (scope: Scope, request: ValuesRequest, signal?: AbortSignal) => Promise<Values> = pending;
}
