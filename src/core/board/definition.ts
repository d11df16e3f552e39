import { z } from 'zod';
import { fieldNameSchema } from '../dataset/definition.js';
import { grains } from '../query/period.js';
import { isStorable, keySchema, lineSchema, paragraphSchema } from '../text.js';

export const chartSchema = z.strictObject({
  kind: z.enum(['table', 'pivot', 'line', 'bar', 'funnel', 'cohort', 'histogram', 'number']),
  across: z.int().min(0).max(20).optional().describe('How many of the last dimensions a pivot lays across.'),
});

export const tileSchema = z.strictObject({
  key: keySchema,
  title: lineSchema,
  pipeline: paragraphSchema.min(1),
  chart: chartSchema.default({ kind: 'table' }),
  width: z.int().min(3).max(12).default(6).describe("In twelfths of the board's width."),
  height: z.int().min(2).max(8).default(4).describe('In rows of the grid.'),
});

const filterSchema = z.strictObject({
  key: keySchema,
  label: lineSchema,
  dataset: fieldNameSchema,
  field: lineSchema.describe('As a formula writes it, such as `properties.country`.'),
});

function keyed<Item extends z.ZodType<{ key: string }>>(
  item: Item,
  most: number,
): z.ZodDefault<z.ZodArray<Item>> {
  return z
    .array(item)
    .max(most)
    .superRefine((items, context) => {
      for (const [at, { key }] of items.entries()) {
        if (items.findIndex((other) => other.key === key) < at)
          context.addIssue({
            code: 'custom',
            path: [at, 'key'],
            message: `"${key}" is taken. Choose another key`,
          });
      }
    })
    .default([]);
}

export const boardSchema = z.strictObject({
  key: keySchema,
  name: lineSchema,
  description: paragraphSchema.optional(),
  rangeFilter: z
    .boolean()
    .default(false)
    .describe('Lets a reader choose the period of every tile, also through a link.'),
  filters: keyed(filterSchema, 10),
  tiles: keyed(tileSchema, 50).describe('They fill the grid in this order.'),
});

export const versionSchema = z
  .int()
  .optional()
  .describe('The version that was edited. The change is refused if there is a newer one.');

const valueSchema = z.union([
  z.string().max(1000).refine(isStorable, 'Remove the NUL or broken Unicode character'),
  z.number(),
  z.boolean(),
]);

/** What a reader has picked in a board's filters. It holds values, never a formula. */
export const choiceSchema = z.strictObject({
  filters: z
    .record(keySchema, z.array(valueSchema.nullable()).max(100))
    .default({})
    .describe('For the key of a filter, the values to keep. Null stands for an empty field.'),
  range: z
    .union([
      z.strictObject({ last: z.int().min(1).max(10_000), grain: z.enum(grains) }),
      z
        .strictObject({ first: z.iso.date(), final: z.iso.date() })
        .refine(({ first, final }) => first <= final, 'The first day is after the final one'),
    ])
    .optional(),
});

export type Board = z.output<typeof boardSchema>;
export type Tile = z.output<typeof tileSchema>;
export type BoardFilter = z.output<typeof filterSchema>;
export type Choice = z.output<typeof choiceSchema>;
