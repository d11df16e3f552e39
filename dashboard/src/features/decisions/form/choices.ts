import { type AttributeType, typeOf, type Vocabulary } from '../../rules/vocabulary';
import type { Comparison } from './model';
import { type OperatorName, operatorNames, operators } from './operators';

export function operatorsFor(type: AttributeType | undefined): OperatorName[] {
  return operatorNames.filter((name) => operators[name].types?.some((fitting) => !type || fitting === type));
}

/** Keeps the operator if it suits the new attribute. */
export function withAttribute(
  row: Comparison,
  attribute: string,
  vocabulary: Vocabulary | undefined,
): Comparison {
  const type = typeOf(attribute, vocabulary);
  const offered = operatorsFor(type);
  return {
    ...row,
    attribute,
    operator: offered.includes(row.operator) ? row.operator : offered[0]!,
    type: type === 'text' || type === 'number' ? type : undefined,
  };
}

/** Keeps the values, unless they name another kind of thing. */
export function withOperator(row: Comparison, operator: OperatorName): Comparison {
  const { operand, types } = operators[operator];
  const keepsValues = types !== undefined || operand === operators[row.operator].operand;
  return { ...row, operator, values: keepsValues ? row.values.filter((value) => value !== '') : [] };
}

export function firstComparison(vocabulary: Vocabulary | undefined): Comparison {
  const attribute = vocabulary?.attributes.find(({ type }) => type === 'text')?.key ?? 'country';
  return withAttribute({ attribute, operator: 'is', values: [] }, attribute, vocabulary);
}
