import { parseExpression } from '../../rules/language';
import type { Situation } from '../decisions';

type Holder = Record<string | number, unknown>;

function withValue(holder: unknown, [step, ...rest]: (string | number)[], value: unknown): unknown {
  if (step === undefined) return value;
  const inner =
    holder instanceof Object && Object.hasOwn(holder, step) ? (holder as Holder)[step] : undefined;
  const field = { [step]: withValue(inner, rest, value) };
  return typeof step === 'number' ? Object.assign([], holder, field) : { ...(holder as Holder), ...field };
}

/** Turns attributes as rules write them, such as `profile.address.city`, back into a context and a profile. */
export function situationOf(inputs: readonly { attribute: string; value?: unknown }[]): Situation {
  return inputs.reduce<Situation>(
    (situation, { attribute, value = null }) => {
      const { expression: node } = parseExpression(attribute);
      if (value === null || !node || !('path' in node)) return situation;
      return withValue(situation, [node.op, ...node.path], value) as Situation;
    },
    { context: {}, profile: {} },
  );
}
