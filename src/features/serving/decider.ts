import { Injectable } from '@nestjs/common';
import {
  type Answer,
  type Assigned,
  type Context,
  failure,
  type Given,
  type Json,
  type Outcome,
  type Trace,
} from '#evaluator';
import { lookUpIn } from '../../core/log/inputs.js';
import { Assignments } from '../assignments/index.js';
import { AuditTrail, DecisionLog } from '../decision-log/index.js';
import { ExposureLog } from '../events/index.js';
import { Lists } from '../lists/index.js';
import type { KeyGrant } from '../team/index.js';
import { ContextObserver } from './context-observer.js';
import type { Offer } from './offer.js';
import { type Lookup, ProfileReader } from './profile-reader.js';
import { Snapshots } from './snapshots.js';
import { StickyKeeper } from './sticky-keeper.js';

export interface Question {
  context: Context;
  fallback?: Json | undefined;
  /** Whether its exposures are logged. */
  log?: boolean | undefined;
  trace?: boolean | undefined;
}

export interface Reply extends Answer {
  /** Of the stored call, if the decision is audited. */
  id?: string;
  trace?: Trace;
}

/** No promise is made where nothing has to be waited for. */
export type Soon<Value> = Value | Promise<Value>;

export function then<Value, Result>(value: Soon<Value>, next: (value: Value) => Soon<Result>): Soon<Result> {
  return value instanceof Promise ? value.then(next) : next(value);
}

interface Call {
  grant: KeyGrant;
  question: Question;
}

const noLookup: Lookup = { profiles: {} };

/** Answers apps, whichever protocol they speak. */
@Injectable()
export class Decider {
  constructor(
    private readonly snapshots: Snapshots,
    private readonly profiles: ProfileReader,
    private readonly lists: Lists,
    private readonly assignments: Assignments,
    private readonly keeper: StickyKeeper,
    private readonly exposures: ExposureLog,
    private readonly log: DecisionLog,
    private readonly trail: AuditTrail,
    private readonly observer: ContextObserver,
  ) {}

  one(grant: KeyGrant, key: string, question: Question): Soon<Reply> {
    const call = { grant, question };
    const offer = this.snapshots.of(grant.environmentId).offer(key, grant.kind);
    return then(this.lookUp(call, offer?.needs?.profiles ?? []), (lookup) =>
      this.answer(call, key, offer, lookup),
    );
  }

  /** From one snapshot and one lookup. Without `keys`, for all that the caller may ask. */
  many(
    grant: KeyGrant,
    keys: readonly string[] | undefined,
    context: Context,
    snapshot = this.snapshots.of(grant.environmentId),
  ): Soon<[string, Reply][]> {
    const call = { grant, question: { context, log: false } };
    const asked = keys ? [...new Set(keys)] : snapshot.keys[grant.kind];
    const offers = asked.map((key) => snapshot.offer(key, grant.kind));
    const units = new Set(offers.flatMap((offer) => offer?.needs?.profiles ?? []));
    return then(this.lookUp(call, [...units]), (lookup) => {
      const replies = asked.map((key, at) =>
        then(this.answer(call, key, offers[at], lookup), (reply): [string, Reply] => [key, reply]),
      );
      // eslint-disable-next-line @typescript-eslint/await-thenable -- only audited answers are promises
      return offers.some((offer) => offer?.auditor) ? Promise.all(replies) : (replies as [string, Reply][]);
    });
  }

  private lookUp({ grant, question }: Call, units: readonly string[]): Soon<Lookup> {
    this.observer.see(grant, question.context);
    return units.length === 0 ? noLookup : this.profiles.read(grant, question.context, units);
  }

  private answer(
    call: Call,
    key: string,
    offer: Offer | undefined,
    { profiles, unsigned }: Lookup,
  ): Soon<Reply> {
    const { context, fallback = null, trace } = call.question;
    if (!offer) return failure('FLAG_NOT_FOUND', fallback);
    const { needs, version, recorder, auditor } = offer;
    const lists: string[] = [];
    let assigned: [string, Assigned][] | undefined;
    const given: Given = {
      profile: lookUpIn(profiles),
      inList: (segment, id) =>
        this.lists.has(call.grant.environmentId, segment, id) && lists.push(segment) > 0,
      assigned: (experiment, run, unit) => {
        const stored = this.assignments.get(call.grant.environmentId, experiment, run, unit);
        if (stored) (assigned ??= []).push([experiment, stored]);
        return stored;
      },
      now: auditor && Date.now(),
      trace,
    };
    const outcome = offer.evaluator.evaluate(key, context, fallback, given);
    if (unsigned?.some((unit) => needs?.profiles.includes(unit))) outcome.answer.code = 'ID_NOT_SIGNED';
    if (recorder) this.log.add(recorder, { context, profiles }, outcome);
    if (!auditor) return this.serve(call, outcome);
    return this.trail
      .store(auditor, given.now!, { context, profiles, fallback, lists, assigned, answer: outcome.answer })
      .then(
        (id) => ({ ...this.serve(call, outcome), id }),
        () => failure('AUDIT_UNAVAILABLE', fallback, version),
      );
  }

  private serve({ grant, question }: Call, { answer, trace }: Outcome): Reply {
    if (question.log !== false) {
      for (const exposure of answer.exposures) {
        this.exposures.add(grant.environmentId, grant.kind, exposure, question.context.userAgent);
        this.keeper.served(grant, exposure);
      }
    }
    return trace ? { ...answer, trace } : answer;
  }
}
