import type { Answer } from './answer.js';
import { assign } from './assignment.js';
import type { Json } from './json.js';
import type { Experiment } from './experiment.js';
import type { Closure, Run } from './rules/run.js';
import type { Note } from './rules/trace.js';

interface Result {
  value: unknown;
  note?: Note;
}

type Label = { kind: 'segment' | 'decision' | 'experiment'; key: string };

/** Evaluates another's rules at most once an answer, with lets of their own, and notes how that went. */
export function used(label: Label, closure: Closure, shown = (value: unknown): unknown => value): Closure {
  function evaluate(run: Run): Result {
    if (!run.tracer) return { value: closure(run) };
    const result: Result = { value: null };
    result.value = run.apart(
      () => closure(run),
      (steps, value) => {
        result.note = { ...label, value: (value === null ? null : shown(value)) as Json, ...steps };
        run.tracer!.notes.add(result.note);
      },
    );
    return result;
  }

  return (run) => {
    const known = (run.used ??= new Map()).get(label) as Result | undefined;
    if (known) {
      // Without the steps, which would make the trace grow with every path that leads here.
      run.tracer?.notes.add({ ...known.note!, branches: [], notes: [] } as Note);
      return known.value;
    }
    const { locals } = run;
    run.locals = undefined;
    const result = evaluate(run);
    run.locals = locals;
    run.used.set(label, result);
    return result.value;
  };
}

/** What `enrolled` and `experiment` read, and the experiments that it is a holdout of. */
export function usesOfExperiment(
  experiment: Experiment,
): Record<'enrolled' | 'experiment' | 'holdsOut', Closure> {
  const { key, control } = experiment;
  const answerOf = used(
    { kind: 'experiment', key },
    (run) => assign(experiment, run.context, null, run),
    (answer) => (answer as Answer).variant,
  ) as (run: Run) => Answer;
  return {
    enrolled: (run) => answerOf(run).variant !== null,
    experiment: (run) => {
      const { value, variant, reason, exposures } = answerOf(run);
      run.expose(exposures[0]);
      if (reason === 'SPLIT') run.isSplit = true;
      if (variant !== null) run.variant = variant;
      return value;
    },
    // Logged even under `enrolled`: a held-out unit never gets as far as `experiment`, and would go uncounted.
    holdsOut: (run) => {
      const { variant, exposures } = answerOf(run);
      run.expose(exposures[0]);
      return variant === control.key;
    },
  };
}
