import { DateTime } from 'luxon';
import type { ReactNode } from 'react';
import { useScope } from '../../team/scope';
import { datesIn, rangeOf, ranges, withRange } from '../question/defaults';
import type { BuilderProps } from './placing';
import { Choice } from './shelf';
import { TypedInput } from './typed-input';

export function RangeField({ question, dataset, onChange }: BuilderProps): ReactNode {
  const today = DateTime.now().setZone(useScope().project.timeZone);
  const { range } = question;
  const [first, final] = datesIn(range) ?? [];
  const custom = first ? range : rangeOf(today.minus({ days: 13 }).toISODate()!, today.toISODate()!);
  const set = (next: string): void => onChange(withRange(question, dataset, next));
  return (
    <>
      <Choice
        label="Period"
        value={range}
        options={[...Object.keys(ranges), '', custom]}
        textOf={(option) =>
          option === custom ? 'between dates' : option ? `in the ${option}` : 'of all time'
        }
        onChange={set}
      />
      {first && final && (
        <>
          <TypedInput
            type="date"
            aria-label="First day"
            text={first}
            onDone={(day) => day && set(rangeOf(day, day > final ? day : final))}
          />
          <TypedInput
            type="date"
            aria-label="Last day"
            text={final}
            onDone={(day) => day && set(rangeOf(day < first ? day : first, day))}
          />
        </>
      )}
    </>
  );
}
