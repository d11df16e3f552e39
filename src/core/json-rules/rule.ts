import type { Expression, Json } from '#evaluator';
import { valueSchema } from '../value.js';
import type { Conditions } from './conditions.js';
import { isObject, objectOf, refuse } from './fault.js';

export interface Rule {
  /** Where it stands in the source, and what to call it. */
  path: string;
  label: string;
  name: string | undefined;
  priority: number;
  condition: Expression;
  event: Json;
}

function eventOf(event: unknown): Json {
  if (!isObject(event) || event.type === undefined) refuse('Give it an "event" with a "type".');
  const { type, params } = event;
  const [name] = Object.entries(params ?? {}).find(([, value]) => isObject(value) && 'fact' in value) ?? [];
  if (name !== undefined) {
    refuse(
      `Its event's "${name}" names a fact, which the engine replaces only with an option. Compute it in the output instead.`,
    );
  }
  const { data = null, error } = valueSchema.safeParse(params ? { type, params } : { type });
  return error ? refuse(`${error.issues[0]!.message}.`) : data;
}

function priorityOf(priority: unknown): number {
  const number = Number.parseInt((priority || 1) as string, 10);
  return number > 0 ? number : refuse('Its priority must be a number above 0.');
}

export function ruleOf(source: unknown, at: number, path: string, conditions: Conditions): Rule | undefined {
  const rule = conditions.attempt(path, `Rule ${at + 1}`, () => objectOf(source, 'rule'));
  if (!rule) return undefined;
  const name = typeof rule.name === 'string' || typeof rule.name === 'number' ? String(rule.name) : undefined;
  const label = name ? `Rule "${name}"` : `Rule ${at + 1}`;
  const condition = conditions.translate(rule.conditions, path ? `${path}.conditions` : 'conditions', label);
  return conditions.attempt(path, label, () => {
    if (rule.onSuccess || rule.onFailure)
      refuse('onSuccess and onFailure run code. Act on the events instead.');
    return { path, label, name, condition, priority: priorityOf(rule.priority), event: eventOf(rule.event) };
  });
}
