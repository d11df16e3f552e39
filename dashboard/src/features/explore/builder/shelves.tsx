import { ChevronDown, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { countOf } from '../../../ui/figures';
import { fieldOf } from '../fields';
import { analysesFor } from '../question/defaults';
import { Dimensions } from './dimensions';
import { Filters } from './filters';
import { Measures } from './measures';
import { Picker } from './picker';
import type { BuilderProps } from './placing';
import { RangeField } from './range-field';
import { Chip, Choice, Line, Shelf } from './shelf';
import { TypedInput } from './typed-input';

type Props = BuilderProps & { events: readonly string[] };

const ALL = 'All events';

const analysisNames = {
  none: 'with no analysis',
  forecast: 'with a forecast',
  anomalies: 'with anomalies marked',
  compare: 'against the period before',
};

function EventPicker(props: {
  label: string;
  value: string;
  options: readonly string[];
  onPick: (event: string) => void;
}): ReactNode {
  const { label, value, ...picker } = props;
  return (
    <Picker
      {...picker}
      label={`${label}: ${value}`}
      isOpenEnded
      variant="default"
      rightSection={<ChevronDown size={14} />}
    >
      {value || 'Choose an event'}
    </Picker>
  );
}

function Subject(props: Props): ReactNode {
  const { question, dataset, events, onChange } = props;
  const analyses = analysesFor(question);
  return (
    <Line title="Show">
      {fieldOf(dataset, 'event') ? (
        <EventPicker
          label="Event"
          value={question.event || ALL}
          options={[...new Set([ALL, ...events])]}
          onPick={(event) => onChange({ event: event === ALL ? '' : event })}
        />
      ) : (
        dataset.key
      )}
      {dataset.time && <RangeField {...props} />}
      {analyses.length > 0 && (
        <Choice
          label="Analysis"
          value={analyses.includes(question.analysis) ? question.analysis : 'none'}
          options={['none', ...analyses] as const}
          textOf={(analysis) => analysisNames[analysis]}
          onChange={(analysis) => onChange({ analysis })}
        />
      )}
    </Line>
  );
}

function Steps(props: Props): ReactNode {
  const { question, events, onChange } = props;
  const { steps, within } = question;
  return (
    <>
      <Line title="Steps">
        {steps.map((step, at) => (
          <Chip key={at} name={`step ${at + 1}`} onRemove={() => onChange({ steps: steps.toSpliced(at, 1) })}>
            {at + 1}
            <EventPicker
              label={`Step ${at + 1}`}
              value={step}
              options={events}
              onPick={(event) => onChange({ steps: steps.with(at, event) })}
            />
          </Chip>
        ))}
        <Picker
          label="Add a step"
          isOpenEnded
          leftSection={<Plus size={14} />}
          options={events}
          onPick={(event) => onChange({ steps: [...steps, event] })}
        >
          Add
        </Picker>
      </Line>
      <Line title="When">
        <RangeField {...props} />
        <Choice
          label="Time to finish"
          value={within}
          options={[1, 3, 7, 14, 30, 90]}
          textOf={(days) => `finished within ${countOf(days, 'day')}`}
          onChange={(days) => onChange({ within: days })}
        />
      </Line>
    </>
  );
}

function Returning(props: Props): ReactNode {
  const { question, events, onChange } = props;
  return (
    <>
      <Line title="First did">
        <EventPicker
          label="First event"
          value={question.start}
          options={events}
          onPick={(start) => onChange({ start })}
        />
        <RangeField {...props} />
      </Line>
      <Line title="Came back to">
        <EventPicker
          label="Returning event"
          value={question.back}
          options={events}
          onPick={(back) => onChange({ back })}
        />
        <Choice
          label="Length of a period"
          value={question.every}
          options={['day', 'week', 'month'] as const}
          textOf={(every) => `${every} by ${every}`}
          onChange={(every) => onChange({ every })}
        />
      </Line>
    </>
  );
}

export function Shelves(props: Props): ReactNode {
  const { kind, value, scale, user } = props.question;
  if (kind === 'timeline') {
    return (
      <Line title="User">
        <TypedInput
          w={320}
          aria-label="User id"
          placeholder="A user id or an anonymous id, then Enter"
          text={user}
          onDone={(id) => props.onChange({ user: id.trim() })}
        />
      </Line>
    );
  }
  return (
    <>
      {kind === 'funnel' ? (
        <Steps {...props} />
      ) : kind === 'retention' ? (
        <Returning {...props} />
      ) : (
        <Subject {...props} />
      )}
      {kind === 'histogram' && (
        <Shelf {...props} name="value" title="Number">
          {value && (
            <div className="chip">
              {value}
              <Choice
                label="Scale"
                value={scale}
                options={['linear', 'log'] as const}
                textOf={(option) => `on a ${option} scale`}
                onChange={(next) => props.onChange({ scale: next })}
              />
            </div>
          )}
        </Shelf>
      )}
      {kind === 'trend' && (
        <>
          <Measures {...props} />
          <Dimensions {...props} name="rows" title="Rows" />
        </>
      )}
      <Dimensions {...props} name="columns" title={kind === 'trend' ? 'Columns' : 'Split by'} />
      <Filters {...props} />
    </>
  );
}
