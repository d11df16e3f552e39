import { TagsInput } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { useSettled } from '../../../ui/use-settled';
import { operators } from '../../decisions/form/operators';
import { fieldOf } from '../fields';
import { useValues } from '../queries';
import { testsFor } from '../question/conditions';
import type { Filter } from '../question/question';
import type { BuilderProps } from './placing';
import { Chip, Choice, Shelf } from './shelf';
import { TypedInput } from './typed-input';

interface Props {
  dataset: string;
  filter: Filter;
  onChange: (values: string[]) => void;
}

const isList = (test: Filter['test']): boolean => test === 'is' || test === 'isNot';

function ValueList({ dataset, filter: { field, values = [] }, onChange }: Props): ReactNode {
  const [search, setSearch] = useState('');
  const [isWanted, setWanted] = useState(false);
  const known = useValues(dataset, isWanted ? field : undefined, useSettled(search));
  return (
    <TagsInput
      size="xs"
      aria-label={`Values of ${field}`}
      placeholder={values.length === 0 ? 'Pick or type' : undefined}
      autoFocus={values.length === 0}
      data={known.data}
      value={values}
      splitChars={[]}
      isDuplicate={(value, others) => others.includes(value)}
      searchValue={search}
      comboboxProps={{ width: 260, position: 'bottom-start', shadow: 'md' }}
      onSearchChange={setSearch}
      onFocus={() => setWanted(true)}
      onChange={onChange}
    />
  );
}

function Operand(props: Props): ReactNode {
  const { field, test, values = [] } = props.filter;
  if (!test || operators[test].operand === 'none') return null;
  if (isList(test)) return <ValueList {...props} />;
  return (
    <TypedInput
      w={140}
      aria-label={`Value of ${field}`}
      type={operators[test].operand === 'date' ? 'date' : 'text'}
      autoFocus={values.length === 0}
      text={values[0] ?? ''}
      onDone={(text) => props.onChange(text === '' ? [] : [text])}
    />
  );
}

export function Filters(props: BuilderProps): ReactNode {
  const { question, dataset, onChange } = props;
  const { filters } = question;
  return (
    <Shelf {...props} name="filters" title="Filters">
      {filters.map((filter, at) => {
        const { field, test, values } = filter;
        const edit = (change: Partial<Filter>): void =>
          onChange({ filters: filters.with(at, { ...filter, ...change }) });
        return (
          <Chip
            key={`${at} ${field}`}
            name={`the filter on ${field}`}
            onRemove={() => onChange({ filters: filters.toSpliced(at, 1) })}
          >
            <span>{field}</span>
            {test && (
              <Choice
                label={`Test of ${field}`}
                value={test}
                options={testsFor[fieldOf(dataset, field)?.type ?? 'any']}
                textOf={(option) => operators[option].label}
                onChange={(next) => edit({ test: next, values: isList(next) ? values : values?.slice(0, 1) })}
              />
            )}
            <Operand dataset={dataset.key} filter={filter} onChange={(next) => edit({ values: next })} />
          </Chip>
        );
      })}
    </Shelf>
  );
}
