import { z } from 'zod';
import { manifestSchema } from './schema.js';

type Shape = z.core.JSONSchema.JSONSchema;

let whole: Shape | undefined;

function alternativesOf(shape: unknown): Shape[] {
  if (typeof shape !== 'object') return [];
  const { $ref, anyOf, oneOf = anyOf } = shape as Shape;
  if ($ref) return alternativesOf(whole!.$defs![$ref.split('/').at(-1)!]);
  return oneOf ? oneOf.flatMap(alternativesOf) : [shape as Shape];
}

function inside(shape: Shape, step: string | number): Shape[] {
  if (shape.type === undefined) return [shape];
  if (typeof step === 'number') return alternativesOf(shape.items);
  const { properties = {}, additionalProperties } = shape;
  return alternativesOf(Object.hasOwn(properties, step) ? properties[step] : additionalProperties);
}

/** Whether a manifest can hold no number or boolean at this path. Any position stands for all of a list. */
export function holdsText(path: readonly (string | number)[]): boolean {
  whole ??= z.toJSONSchema(manifestSchema, { io: 'input', unrepresentable: 'any' });
  return path
    .reduce((shapes, step) => shapes.flatMap((shape) => inside(shape, step)), [whole])
    .flatMap(({ type }) => type)
    .every((type) => type !== undefined && !['number', 'integer', 'boolean'].includes(type));
}
