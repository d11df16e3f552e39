import type { Code, Config, Json, Note, Outcome, Trace, TriedBranch } from '#evaluator';
import { printExpression } from './syntax/print.js';

/** A longer stretch of branches that plainly did not match is told in one line. */
const MOST_LISTED = 10;
const WIDTH = 120;

const causes: Partial<Record<Code, string>> = {
  FLAG_NOT_FOUND: 'nothing has this key',
  TYPE_MISMATCH: 'the result is not of the type that was asked for',
  INVALID_CONTEXT: 'an input that the answer needs is missing, of the wrong type or too large',
  SEVERAL_ROWS_MATCHED: 'several rows match, and the table allows only one',
  REMOTE_ONLY: 'only the server can answer',
  PROFILE_STALE: 'the profile is missing or too old',
  PROFILE_UNAVAILABLE: 'a profile or a list could not be looked up',
  PARSE_ERROR: 'this version cannot read the rules',
};

const cut = (text: string): string =>
  [...text.slice(0, 2 * WIDTH)].length > WIDTH
    ? `${[...text.slice(0, 2 * WIDTH)].slice(0, WIDTH - 3).join('')}...`
    : text;
const shown = (value: Json): string => cut(JSON.stringify(value));
const indented = (lines: readonly string[]): string[] => lines.map((line) => `  ${line}`);
const isPlainMiss = (tried: TriedBranch | undefined): boolean =>
  tried?.result === false && tried.notes.length === 0;

type Decisions = Pick<Config, 'decisions'>;

function noteLines(config: Decisions, note: Note): string[] {
  if (note.kind === 'missing') return [`${note.attribute} is missing.`];
  if (note.kind === 'mismatch') {
    const got = `"${note.operator}" cannot work with ${note.types.join(' and ')}.`;
    return [note.attribute === null ? got : `${note.attribute}: ${got}`];
  }
  const { kind, key, value } = note;
  const state = {
    segment: value === null ? 'unknown' : value ? 'in it' : 'not in it',
    decision: value === null ? 'no value' : shown(value),
    experiment: value === null ? 'not enrolled' : `variant ${shown(value)}`,
  }[kind];
  return [
    `${kind[0]!.toUpperCase()}${kind.slice(1)} ${key}: ${state}.`,
    ...indented(stepLines(config, key, note)),
  ];
}

function stepLines(config: Decisions, key: string, { branches, notes }: Omit<Trace, 'inputs'>): string[] {
  const rules = config.decisions.find((decision) => decision.key === key)?.rules;
  const [one, many] = rules?.table ? ['Row', 'Rows'] : ['Branch', 'Branches'];
  const lines: string[] = [];
  for (let at = 0; at < branches.length; at++) {
    const { branch, result, notes: own } = branches[at]!;
    let end = at;
    while (isPlainMiss(branches[end])) end++;
    if (end - at > MOST_LISTED) {
      at = end - 1;
      lines.push(`${many} ${branch + 1} to ${branches[at]!.branch + 1} do not match.`);
      continue;
    }
    const verdict = result
      ? 'matches'
      : result === null
        ? 'is unknown, so it does not match'
        : 'does not match';
    const when = rules?.branches[branch]?.when;
    lines.push(`${one} ${branch + 1} ${verdict}${when ? `: ${cut(printExpression(when))}` : '.'}`);
    lines.push(...indented(own.flatMap((note) => noteLines(config, note))));
  }
  if (
    branches.length > 0 &&
    branches.length === rules?.branches.length &&
    !branches.some(({ result }) => result)
  ) {
    lines.push(rules.table ? 'No row matched.' : 'No branch matched, so the last else applies.');
  }
  return [...lines, ...notes.flatMap((note) => noteLines(config, note))];
}

/** The answer and how it came about, a sentence a line. Two leading spaces put a line under the one above. */
export function explainOutcome(config: Decisions, key: string, { answer, trace }: Outcome): string[] {
  const { value, variant, reason, code } = answer;
  const headline =
    reason === 'ERROR'
      ? `There is no answer (${code}): ${(code && causes[code]) ?? 'the evaluation failed'}.`
      : `The answer is ${JSON.stringify(value)}${variant === null ? '' : `, variant ${shown(variant)}`} (${reason}).`;
  if (!trace) return [headline];
  const inputs = Object.entries(trace.inputs).flatMap(([name, read]) =>
    read === null ? [] : [`${name} = ${shown(read)}`],
  );
  return [
    headline,
    ...stepLines(config, key, trace),
    ...(inputs.length > 0 ? ['It read:', ...indented(inputs)] : []),
  ];
}
