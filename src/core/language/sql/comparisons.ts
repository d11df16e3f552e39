import type { Json } from '#evaluator';
import { type Expression as Sql, type Operator, call, choice, is, value } from '../../query/expression.js';
import { NULL, type Views, constantViews, firstOf, presenceOf, scalars } from './views.js';

const searches = { boolean: 'holdsBoolean', number: 'holdsNumber', text: 'holdsText' } as const;

/** Undefined stands for a result that is unknown in every row. */
export function strict(name: Operator, ...operands: (Sql | undefined)[]): Sql | undefined {
  return operands.every((operand) => operand !== undefined) ? call(name, ...operands) : undefined;
}

export function equality(left: Views, right: Views): Sql | undefined {
  return firstOf(scalars.map((type) => strict('equals', left[type], right[type])));
}

const falseIf = (condition: Sql): Sql => choice([[condition, value(false)]]);

export function inConstants(item: Views, constants: readonly Json[]): Sql | undefined {
  if (constants.length === 0) return falseIf(presenceOf(item));
  const candidates = constants.map((constant) =>
    typeof constant === 'object' ? {} : constantViews(constant),
  );
  return firstOf(
    scalars.map((type) => {
      const own = candidates.flatMap((views) => views[type] ?? []);
      return own.length > 0
        ? strict('in', item[type], ...own, ...(own.length < constants.length ? [NULL] : []))
        : undefined;
    }),
  );
}

export function inItems(item: Views, items: readonly Views[]): Sql {
  return call('or', falseIf(presenceOf(item)), ...items.map((other) => equality(item, other) ?? NULL));
}

export function inList(item: Views, { list }: Views): Sql | undefined {
  if (!list) return undefined;
  const isEmpty = call('and', presenceOf(item), is(call('itemCount', list), 0));
  return firstOf([...scalars.map((type) => strict(searches[type], list, item[type])), falseIf(isEmpty)]);
}
