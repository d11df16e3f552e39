import { z } from 'zod';

type Shape = z.core.JSONSchema.JSONSchema;

const shapes = new WeakMap<z.ZodType, Shape>();

function alternativesOf(whole: Shape, shape: unknown): Shape[] {
  if (typeof shape !== 'object') return [];
  const { $ref, anyOf, oneOf = anyOf } = shape as Shape;
  if ($ref) return alternativesOf(whole, whole.$defs![$ref.split('/').at(-1)!]);
  return oneOf ? oneOf.flatMap((each) => alternativesOf(whole, each)) : [shape as Shape];
}

function inside(whole: Shape, shape: Shape, step: string | number): Shape[] {
  if (shape.type === undefined) return [shape];
  if (typeof step === 'number') return alternativesOf(whole, shape.items);
  const { properties = {}, additionalProperties } = shape;
  return alternativesOf(whole, Object.hasOwn(properties, step) ? properties[step] : additionalProperties);
}

/** Whether a file of this schema can hold no number or boolean at this path. Any position stands for all of a list. */
export function holdsText(schema: z.ZodType, path: readonly (string | number)[]): boolean {
  const whole = shapes.get(schema) ?? z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' });
  shapes.set(schema, whole);
  return path
    .reduce((found, step) => found.flatMap((shape) => inside(whole, shape, step)), [whole])
    .flatMap(({ type }) => type)
    .every((type) => type !== undefined && !['number', 'integer', 'boolean'].includes(type));
}
