import { z } from 'zod';
import { type Json, pathText } from '#evaluator';
import { attributesSchema } from '../value.js';

export const findingSchema = z.object({
  kind: z.enum(['overlap', 'unreachable', 'gap']),
  branches: z
    .array(z.int())
    .describe('Counted from 0: the two that overlap, or the unreachable one and then those that cover it.'),
  message: z.string(),
  example: z.object({ context: attributesSchema, profile: attributesSchema.optional() }).nullable(),
});

export type Finding = z.output<typeof findingSchema>;

export type Example = { context: Record<string, Json>; profile?: Record<string, Json> };

export type Noun = 'row' | 'branch';

const MOST_NAMED = 6;

const list = (items: string[]): string => new Intl.ListFormat('en-GB').format(items);

function abridged(items: string[]): string {
  return list(
    items.length > MOST_NAMED
      ? [...items.slice(0, MOST_NAMED - 1), `${items.length - MOST_NAMED + 1} more`]
      : items,
  );
}

function named(noun: Noun, branches: readonly number[]): string {
  const plural = noun === 'row' ? 'rows' : 'branches';
  return `${branches.length > 1 ? plural : noun} ${abridged(branches.map((branch) => String(branch + 1)))}`;
}

function described(example: Example): string {
  const facts = (['context', 'profile'] as const).flatMap((source) =>
    Object.entries(example[source] ?? {}).map(
      ([name, value]) => `${pathText(source, [name])} is ${JSON.stringify(value)}`,
    ),
  );
  return facts.length > 0 ? `when ${abridged(facts)}` : 'when no attribute is given';
}

const sentence = (text: string): string => text[0]!.toUpperCase() + text.slice(1);

export function overlapFinding(branches: [number, number], isUnique: boolean, example: Example): Finding {
  const outcome = isUnique
    ? 'Under unique that is an error: narrow one of them.'
    : 'The earlier one answers.';
  const message = sentence(`${named('row', branches)} both match ${described(example)}. ${outcome}`);
  return { kind: 'overlap', branches, message, example };
}

export function unreachableFinding(
  noun: Noun,
  branch: number,
  covering: number[],
  example: Example | null,
): Finding {
  const cause =
    covering.length === 0
      ? 'no input meets all its conditions. Mend or delete it.'
      : `${named(noun, covering)} ${covering.length > 1 ? 'together take' : 'takes'} all its inputs first${example ? `, as ${described(example)}` : ''}. Move it up or delete it.`;
  const message = sentence(`${named(noun, [branch])} can never be reached: ${cause}`);
  return { kind: 'unreachable', branches: [branch, ...covering], message, example };
}

export function gapFinding(noun: Noun, example: Example): Finding {
  const message = `No ${noun} matches ${described(example)}, so the ${noun === 'row' ? 'default' : 'last else'} answers.`;
  return { kind: 'gap', branches: [], message, example };
}
