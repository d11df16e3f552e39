import type { Code, Context, Exposure } from '../answer.js';
import type { Note, Steps } from './trace.js';

export interface Profile {
  attributes: Context;
  /** Milliseconds since 1970. */
  updatedAt: number;
}

/** What a unit of a sticky experiment was first exposed to. */
export type Assigned = Pick<Exposure, 'variant' | 'allocation'>;

/** What only the server can supply. A function that throws makes the answer an error. */
export interface Given {
  /** Asked even when the context has no id, since an example or a replay has a profile without one. */
  profile?: ((unit: string, id: string | undefined) => Profile | undefined) | undefined;
  inList?: ((segment: string, id: string) => boolean) | undefined;
  assigned?: ((experiment: string, run: number, unit: string) => Assigned | undefined) | undefined;
  now?: number | undefined;
  trace?: boolean | undefined;
}

/** Ends an evaluation with an `ERROR` answer. It is no Error, whose stack would cost more than the evaluation. */
export class Stop {
  constructor(readonly code: Code) {}
}

export function stop(code: Code): never {
  // eslint-disable-next-line @typescript-eslint/only-throw-error -- see Stop
  throw new Stop(code);
}

/** Items of lists visited, stretches of text searched and states of patterns followed, in one answer. */
const MOST_STEPS = 2_000_000;

export interface Tracer {
  /** Where the notes of the moment go. */
  notes: Set<Note>;
  branches: Steps['branches'];
  inputs: Map<string, unknown>;
}

/** The state of one answer in the making. */
export class Run {
  exposures: Exposure[] | undefined = undefined;
  /** If set, it gets the branches that match in the decision that was asked for. */
  matching: number[] | undefined = undefined;
  /** Of the experiment that was read last. */
  variant: string | null = null;
  /** Whether an experiment that was read enrolled the unit. A holdout that was only consulted does not count. */
  isSplit = false;
  /** The lets and list items of the rules being evaluated. */
  locals: unknown[] | undefined = undefined;
  /** By the catalogue's slot for each unit. */
  profiles: (Profile | undefined)[] | undefined = undefined;
  /** The segments, decisions and experiments that were evaluated already. */
  used: Map<object, unknown> | undefined = undefined;
  tracer: Tracer | undefined = undefined;
  private steps = 0;
  private time: number | undefined = undefined;

  constructor(
    readonly context: Context,
    readonly given: Given,
  ) {}

  now(): number {
    return (this.time ??= this.given.now ?? Date.now());
  }

  expose(exposure: Exposure | undefined): void {
    if (exposure && !this.exposures?.includes(exposure)) (this.exposures ??= []).push(exposure);
  }

  spend(steps: number): void {
    if ((this.steps += steps) > MOST_STEPS) stop('INVALID_CONTEXT');
  }

  /** Runs `work` with a sheet of its own, and returns what it noted. Only while tracing. */
  apart<Value>(work: () => Value, keep: (steps: Steps, value: Value | null) => void): Value {
    const tracer = this.tracer!;
    const { notes, branches } = tracer;
    let value: Value | null = null;
    Object.assign(tracer, { notes: new Set(), branches: [] });
    try {
      return (value = work());
    } finally {
      const steps = { notes: [...tracer.notes], branches: tracer.branches };
      Object.assign(tracer, { notes, branches });
      keep(steps, value);
    }
  }
}

/** A compiled expression. Null stands for unknown. */
export type Closure = (run: Run) => unknown;
