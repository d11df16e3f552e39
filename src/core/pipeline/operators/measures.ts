import type { Expression } from '#evaluator';
import type { Bench } from '../operator.js';
import type { Rows } from '../rows.js';
import { CALLED, type Call, type Formula } from '../stages.js';
import { textOfPart } from '../syntax.js';

/** The formula of the dataset's measure, if this is no more than its name. */
function spelledOut(input: Rows, formula: Formula, bench: Bench): Formula {
  const { expression } = formula;
  const name = expression.op === 'context' && expression.path.length === 1 && expression.path[0];
  const named = input.model?.measures.find(({ key }) => key === name);
  return named ? spelledOut(input, bench.formula(named.formula), bench) : formula;
}

function callAt({ calls }: Formula, part: Expression): Call | undefined {
  return part.op === 'context' && part.path[0] === CALLED ? calls[part.path[1] as number] : undefined;
}

export function isDistinctCount(input: Rows, written: Formula, bench: Bench): boolean {
  const formula = spelledOut(input, written, bench);
  return callAt(formula, formula.expression)?.name === 'distinct';
}

/** The formula of what a ratio or a mean is divided by. */
export function denominatorOf(input: Rows, written: Formula, bench: Bench): string | undefined {
  const formula = spelledOut(input, written, bench);
  let part = formula.expression;
  while ((part.op === '*' || part.op === '/') && part.args.some(({ op }) => op === 'value'))
    part = part.args.find(({ op }) => op !== 'value') ?? { op: 'value', value: null };
  if (part.op === '/') return textOfPart(formula, part.args[1]!);
  const { name, args, options } = callAt(formula, part) ?? {};
  if (name !== 'mean') return undefined;
  return `count(${args![0]!.text}${options!.where ? `, where = ${options!.where.text}` : ''})`;
}
