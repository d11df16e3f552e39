import type { Expression as Rule } from '#evaluator';
import type { Bench } from '../../operator.js';
import { pathOf } from '../../plan/translate.js';
import type { Formula } from '../../stages.js';

/** Something that a unit does, written as an event's name or as a condition. */
export interface Action {
  readonly label: string;
  readonly condition: Formula;
  /** The one name that its events can have, if that is plain to see. */
  readonly event: string | undefined;
}

function textIn(rule: Rule): string | undefined {
  return rule.op === 'value' && typeof rule.value === 'string' ? rule.value : undefined;
}

function eventIn(rule: Rule): string | undefined {
  if (rule.op === 'and') return rule.args.map(eventIn).find((name) => name !== undefined);
  if (rule.op !== '==' || !rule.args.some((side) => pathOf(side)?.join() === 'event')) return undefined;
  return rule.args.map(textIn).find((name) => name !== undefined);
}

export function actionOf(written: Formula, bench: Bench): Action {
  const name = textIn(written.expression);
  if (name === undefined)
    return { label: written.text, condition: written, event: eventIn(written.expression) };
  const named = `event == ${written.text}`;
  const isCall = name === 'page' || name === 'screen';
  const condition = bench.formula(isCall ? `${named} or not has(event) and type == ${written.text}` : named);
  const { text, from, to } = written;
  return { label: name, condition: { ...condition, text, from, to }, event: name };
}

/** Whether one row could be both. */
export function mayCoincide(one: Action, other: Action): boolean {
  return one.event === undefined || other.event === undefined || one.event === other.event;
}
