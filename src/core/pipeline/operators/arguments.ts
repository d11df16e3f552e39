import { z } from 'zod';
import { evaluateExpression, referencesOf } from '#evaluator';
import type { Operator } from '../operator.js';
import type { Rows } from '../rows.js';
import type { Call, Formula, Named } from '../stages.js';
import { faultAt } from '../syntax.js';

interface Usage {
  /** The fewest and the most. */
  readonly args: readonly [number, number];
  readonly options: readonly string[];
  /** Given by an operator that takes no `by`, to have any refused. */
  readonly noBy?: readonly Named[];
}

export function checkUsage({ signature }: Operator, call: Call, { args, options, noBy }: Usage): void {
  const [least, most] = args;
  const [field] = noBy ?? [];
  const unknown = Object.entries(call.options).find(([name]) => !options.includes(name));
  const count = `${least === most ? most : `${least} to ${most}`} argument${most === 1 ? '' : 's'}`;
  const [place, problem] = unknown
    ? [unknown[1], `has no option ${unknown[0]}, and a comparison is written with "=="`]
    : call.args.length < least || call.args.length > most
      ? [call, `takes ${count}, not ${call.args.length}`]
      : [field?.formula, 'takes no "by"'];
  if (place) throw faultAt(place, 'wrong-arguments', `${call.name} ${problem}. Write ${signature}.`);
}

/** The value of an argument that reads no field. One that was left out gets the schema's default. */
export function constantOf<Value>(
  formula: Formula | undefined,
  schema: z.ZodType<Value>,
  advice: string,
): Value {
  if (!formula) return schema.parse(undefined);
  const isConstant = referencesOf(formula.expression).context.length === 0;
  const parsed = schema.safeParse(isConstant ? evaluateExpression(formula.expression) : null);
  if (!parsed.success) throw faultAt(formula, 'wrong-arguments', advice);
  return parsed.data;
}

/** The formula's text, once it is known to give numbers. */
export function numeric(input: Rows, formula: Formula): string {
  const type = input.typeOf(formula);
  if (type === 'number' || type === 'any') return `(${formula.text})`;
  throw faultAt(formula, 'type-mismatch', `This has the type ${type}, but a number is needed.`);
}

export function levelOf({ options }: Call, usual: number): number {
  const schema = z.number().min(0.5).lt(1).default(usual);
  return constantOf(options.level, schema, 'The level is a share from 0.5 to below 1, such as 0.9.');
}
