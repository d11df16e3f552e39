import {
  childrenOf,
  type Expression,
  type Path,
  pathText,
  stepInto,
  type Trace,
} from '@liftgate/sdk/evaluator';
import type { Schemas } from '../../../api/client';
import { parseExpression, parseRules } from '../../rules/language';
import type { Content, Situation } from '../decisions';

type Input = { attribute: string; value?: unknown };

/** Where an attribute, as a rule writes it, stands in a situation. */
function pathOf(attribute: string): Path | undefined {
  const { expression: node } = parseExpression(attribute);
  return node && 'path' in node ? [node.op, ...node.path] : undefined;
}

/** Undefined removes the value, and with it any object that is left empty. */
function withValue(holder: unknown, [step, ...rest]: Path, value: unknown): unknown {
  if (step === undefined) return value;
  const field = { [step]: withValue(stepInto(holder, step), rest, value) };
  if (typeof step === 'number') return Object.assign([], holder, field);
  const fields = Object.entries({ ...(typeof holder === 'object' && holder), ...field }).filter(
    ([, kept]) => kept !== undefined,
  );
  return fields.length > 0 ? Object.fromEntries(fields) : undefined;
}

export function valueIn(situation: Situation, attribute: string): unknown {
  return pathOf(attribute)?.reduce<unknown>(stepInto, situation) ?? undefined;
}

export function withInput(situation: Situation, { attribute, value }: Input): Situation {
  const path = pathOf(attribute);
  return path ? { context: {}, ...(withValue(situation, path, value) as object) } : situation;
}

/** It has a profile even if that is empty, so that no stored one is read. */
export function situationOf(inputs: readonly Input[]): Situation {
  return inputs.filter(({ value }) => value !== null).reduce(withInput, { context: {}, profile: {} });
}

export function inputsRead({ trace }: Schemas['Explanation']): Input[] {
  return Object.entries((trace as Trace | undefined)?.inputs ?? {}).map(([attribute, value]) => ({
    attribute,
    value,
  }));
}

function attributesUnder(node: Expression): string[] {
  return 'path' in node ? [pathText(node.op, node.path)] : childrenOf(node).flatMap(attributesUnder);
}

/** Those that the text or a table's headings name. What its segments read shows only in a trace. */
export function attributesOf({ rules: text, table, unit, required }: Content): string[] {
  const { rules } = parseRules(text ?? '');
  const parts = rules
    ? [
        ...rules.lets.map(({ value }) => value),
        ...rules.branches.flatMap(({ when, then }) => [when, then]),
        rules.otherwise,
      ]
    : (table?.inputs.flatMap((heading) => parseExpression(heading).expression ?? []) ?? []);
  return [pathText('context', [unit]), ...required, ...parts.flatMap(attributesUnder)];
}
