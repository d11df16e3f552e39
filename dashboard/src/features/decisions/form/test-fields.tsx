import { Autocomplete, Group, NativeSelect, TagsInput, Text, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { type AttributeType, typeOf, useVocabulary } from '../../rules/vocabulary';
import { operatorsFor, withAttribute, withOperator } from './choices';
import { FormulaField } from './formula-field';
import { KeySelect } from './key-select';
import type { Comparison, Test } from './model';
import { type OperatorName, operatorNames, operators } from './operators';
import { isNumber } from './write';

interface Props<Row> {
  test: Row;
  onChange: (test: Row) => void;
}

const hints = {
  value: 'Empty text',
  text: 'Empty text',
  number: 'A number',
  percent: '10',
  version: '2.9.0',
  date: '2030-01-31',
};

/** 10115 may be a number or a postcode, and the two never match each other. */
function isAmbiguous({ operator, values }: Comparison, known: AttributeType | undefined): boolean {
  const takesEither = ['value', 'list'].includes(operators[operator].operand) && (!known || known === 'list');
  return takesEither && values.length > 0 && values.every(isNumber);
}

export function TestFields({ test, onChange }: Props<Test>): ReactNode {
  const vocabulary = useVocabulary();
  if ('formula' in test)
    return (
      <FormulaField
        label="Condition as text"
        value={test.formula}
        onChange={(formula) => onChange({ formula })}
      />
    );

  const { attribute, operator } = test;
  const isOnAttribute = operators[operator].types !== undefined;
  const offered = isOnAttribute
    ? operatorsFor(typeOf(attribute, vocabulary))
    : operatorNames.filter((name) => !operators[name].types);
  return (
    <Group gap={6} flex={1} miw={0} align="flex-start">
      {isOnAttribute ? (
        <Autocomplete
          aria-label="Attribute"
          flex="1 1 10rem"
          limit={50}
          data={vocabulary?.attributes.map(({ key }) => key)}
          filter={({ options, search, limit }) =>
            options
              .filter(
                (option) =>
                  'value' in option && (typeOf(search, vocabulary) ?? option.value.includes(search)),
              )
              .slice(0, limit)
          }
          value={attribute}
          error={attribute.trim() === '' && 'Name an attribute'}
          onChange={(name) => onChange(withAttribute(test, name, vocabulary))}
        />
      ) : (
        <Text size="sm" flex="1 1 10rem" py={8} pl="sm">
          The unit
        </Text>
      )}
      <NativeSelect
        aria-label="Operator"
        flex="1 1 10rem"
        data={[...new Set([...offered, operator])].map((value) => ({ value, label: operators[value].label }))}
        value={operator}
        onChange={({ target }) => onChange(withOperator(test, target.value as OperatorName))}
      />
      <OperandField test={test} onChange={onChange} />
      {isAmbiguous(test, typeOf(attribute, vocabulary)) && (
        <NativeSelect
          aria-label="Read the value"
          data={[
            { value: 'number', label: 'as a number' },
            { value: 'text', label: 'as text' },
          ]}
          value={test.type ?? 'number'}
          onChange={({ target }) => onChange({ ...test, type: target.value === 'text' ? 'text' : 'number' })}
        />
      )}
    </Group>
  );
}

function OperandField({ test, onChange }: Props<Comparison>): ReactNode {
  const { operand } = operators[test.operator];
  const [value = ''] = test.values;
  const set = (...values: string[]): void => onChange({ ...test, values });
  switch (operand) {
    case 'none':
      return <div style={{ flex: '1 1 10rem' }} />;
    case 'segment':
    case 'experiment':
      return <KeySelect of={operand} label="Value" value={value} onChange={set} />;
    case 'list':
      return (
        <TagsInput
          aria-label="Value"
          flex="1 1 10rem"
          miw={0}
          styles={{ inputField: { minWidth: '2rem' } }}
          placeholder={test.values.length === 0 ? 'None yet' : undefined}
          splitChars={[',', '\n', '\t']}
          isDuplicate={(item, items) => items.includes(item)}
          value={test.values}
          onChange={(values) => onChange({ ...test, values })}
        />
      );
    default:
      return (
        <TextInput
          aria-label="Value"
          flex="1 1 10rem"
          placeholder={test.type === 'number' && operand === 'value' ? hints.number : hints[operand]}
          rightSection={operand === 'percent' && '%'}
          value={value}
          onChange={({ target }) => set(target.value)}
        />
      );
  }
}
