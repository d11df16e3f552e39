import { z } from 'zod';
import { type Answer, type Config, createEvaluator, type Evaluator, type Given, type Json } from '#evaluator';
import { sameValue } from '../value.js';
import { covers, inputsOf, inputValuesSchema, lookUpIn, valuesOf } from './inputs.js';
import type { Sample, Shape } from './sample.js';

const MOST_COUNTED_CHANGES = 1000;
const MOST_SHOWN_CHANGES = 20;
const MOST_SAMPLES = 3;

const resultSchema = z
  .object({
    value: z.unknown(),
    error: z.string().nullable().describe('The code, if the answer is an error.'),
  })
  .meta({ id: 'BacktestResult' });

const requests = z.int().describe('Estimated, where the log is a sample.');

export const backtestSchema = z
  .object({
    summary: z.string(),
    since: z.iso.datetime().nullable().describe('The time of the oldest request that was replayed.'),
    replayed: z.int().describe('Logged requests, each of which may stand for several.'),
    requests,
    changed: requests,
    undetermined: requests.describe('Requests whose answer depends on something that the log lacks.'),
    lacking: z.array(z.object({ attribute: z.string(), masked: z.boolean(), requests })),
    changes: z
      .array(
        z.object({
          from: resultSchema,
          to: resultSchema,
          requests,
          samples: z.array(z.object({ at: z.iso.datetime(), inputs: inputValuesSchema })),
        }),
      )
      .describe('The most frequent ones.'),
  })
  .meta({ id: 'Backtest' });

export type Backtest = z.output<typeof backtestSchema>;
export type Findings = Omit<Backtest, 'summary'>;
type Change = Backtest['changes'][number];

export type Logged = [time: number, weight: number, sample: Sample];

function resultOf({ value, reason, code }: Answer): Change['from'] {
  return { value, error: reason === 'ERROR' ? code! : null };
}

function rounded<Item extends { requests: number }>(items: Iterable<Item>): Item[] {
  return [...items]
    .sort((a, b) => b.requests - a.requests)
    .map((item) => ({ ...item, requests: Math.round(item.requests) }));
}

/** Answers logged requests by the live rules and by a draft, each at the time when it came. */
export class Replay {
  private readonly evaluators: Evaluator[];
  private readonly changes = new Map<string, Change>();
  private readonly lacking = new Map<string, Backtest['lacking'][number]>();
  private readonly totals = { replayed: 0, requests: 0, changed: 0, undetermined: 0 };
  private readonly readsAge: boolean;
  private since = Infinity;

  constructor(
    private readonly key: string,
    configs: [live: Config, draft: Config],
    private readonly inList: Given['inList'],
  ) {
    this.evaluators = configs.map(createEvaluator);
    this.readsAge = configs.some(({ decisions }) =>
      decisions.some(({ maxProfileAge }) => maxProfileAge !== null),
    );
  }

  /** Makes the function that replays a request which was logged in this shape. */
  of(shape: Shape): (request: Logged) => void {
    const lacked = this.evaluators.map((evaluator) => this.lackedBy(evaluator, shape));
    return ([now, weight, sample]) => {
      const { context, profiles } = sample;
      const profile: Given['profile'] = (unit, id) =>
        shape.units.includes(unit) ? lookUpIn(profiles)!(unit, id) : undefined;
      let missed: Set<string> | undefined;
      const [from, to] = this.evaluators.map((evaluator, side) => {
        const given = {
          profile,
          inList: this.inList,
          assigned: () => undefined,
          now,
          trace: lacked[side]!.length > 0,
        };
        const { answer, trace } = evaluator.evaluate(this.key, context, null, given);
        for (const attribute of lacked[side]!) {
          if (
            attribute === 'profile'
              ? answer.code === 'PROFILE_STALE'
              : Object.hasOwn(trace!.inputs, attribute)
          ) {
            (missed ??= new Set()).add(attribute);
          }
        }
        return resultOf(answer);
      }) as [Change['from'], Change['to']];

      this.totals.replayed++;
      this.totals.requests += weight;
      this.since = Math.min(this.since, now);
      if (missed) {
        this.totals.undetermined += weight;
        for (const attribute of missed) this.lacking.get(attribute)!.requests += weight;
      } else if (from.error !== to.error || !sameValue(from.value as Json, to.value as Json)) {
        this.countChange(from, to, shape, [now, weight, sample]);
      }
    };
  }

  findings(): Findings {
    const { replayed, requests, changed, undetermined } = this.totals;
    return {
      since: replayed > 0 ? new Date(this.since).toISOString() : null,
      replayed,
      requests: Math.round(requests),
      changed: Math.round(changed),
      undetermined: Math.round(undetermined),
      lacking: rounded(this.lacking.values()),
      changes: rounded(this.changes.values()).slice(0, MOST_SHOWN_CHANGES),
    };
  }

  /** `profile` stands for a profile that was not looked up, whose age is therefore unknown. */
  private lackedBy(evaluator: Evaluator, { inputs, masked, units }: Shape): string[] {
    const needs = evaluator.needs(this.key)!;
    const lacked = inputsOf(needs)
      .filter((input) => !inputs.some((kept) => covers(kept, input)))
      .map((input) => ({ attribute: input.attribute, masked: masked.some((other) => covers(other, input)) }));
    if (this.readsAge && needs.profiles.some((unit) => !units.includes(unit))) {
      lacked.push({ attribute: 'profile', masked: false });
    }
    for (const item of lacked) {
      if (!this.lacking.has(item.attribute)) this.lacking.set(item.attribute, { ...item, requests: 0 });
    }
    return lacked.map(({ attribute }) => attribute);
  }

  private countChange(
    from: Change['from'],
    to: Change['to'],
    shape: Shape,
    [time, weight, sample]: Logged,
  ): void {
    this.totals.changed += weight;
    const name = JSON.stringify([from, to]);
    if (!this.changes.has(name) && this.changes.size < MOST_COUNTED_CHANGES) {
      this.changes.set(name, { from, to, requests: 0, samples: [] });
    }
    const change = this.changes.get(name);
    if (!change) return;
    change.requests += weight;
    if (change.samples.length < MOST_SAMPLES) {
      change.samples.push({
        at: new Date(time).toISOString(),
        inputs: valuesOf(sample, shape.inputs, shape.masked),
      });
    }
  }
}
