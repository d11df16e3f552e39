import { useDraggable } from '@dnd-kit/core';
import type { ReactNode } from 'react';
import { fieldOf } from '../fields';
import type { Dimension } from '../question/question';
import { grains } from '../result/result';
import type { BuilderProps } from './placing';
import { Chip, Choice, Shelf } from './shelf';

type Props = BuilderProps & { name: 'rows' | 'columns' };

function DimensionChip({
  name,
  question,
  dataset,
  onChange,
  dimension,
  at,
}: Props & { dimension: Dimension; at: number }): ReactNode {
  const field = fieldOf(dataset, dimension.field);
  const { setNodeRef, listeners } = useDraggable({ id: `${name} ${at}`, data: { field }, disabled: !field });
  return (
    <Chip
      ref={setNodeRef}
      name={dimension.field}
      onRemove={() => onChange({ [name]: question[name].toSpliced(at, 1) })}
    >
      <span className="grip" {...listeners}>
        {dimension.field}
      </span>
      {dimension.grain && (
        <Choice
          label={`Buckets of ${dimension.field}`}
          value={dimension.grain}
          options={field?.type === 'date' ? grains.slice(grains.indexOf('day')) : grains}
          textOf={(grain) => `by ${grain}`}
          onChange={(grain) => onChange({ [name]: question[name].with(at, { ...dimension, grain }) })}
        />
      )}
    </Chip>
  );
}

export function Dimensions({ title, ...props }: Props & { title: string }): ReactNode {
  return (
    <Shelf {...props} title={title}>
      {props.question[props.name].map((dimension, at) => (
        <DimensionChip key={at} {...props} dimension={dimension} at={at} />
      ))}
    </Shelf>
  );
}
