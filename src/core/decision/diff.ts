import { diffArrays } from 'diff';
import { z } from 'zod';
import type { Table } from '../table/definition.js';
import type { Content, Field } from './content.js';
import { changedFields } from './merge.js';

const CONTEXT_LINES = 3;
/** The work grows with its square. Beyond it, all the old lines are shown as replaced. */
const MOST_EDITS = 1000;

const stretchSchema = z.object({
  kind: z
    .enum(['same', 'added', 'removed', 'skipped'])
    .describe('`skipped` stands for more lines that are the same.'),
  lines: z.array(z.string()),
});

export const differenceSchema = z
  .object({ field: z.string(), stretches: z.array(stretchSchema) })
  .meta({ id: 'Difference' });

type Stretch = z.output<typeof stretchSchema>;
export type Difference = z.output<typeof differenceSchema>;

function tableLines({ hit, inputs, outputs, rows, otherwise }: Table): string[] {
  const line = (when: readonly string[], then: readonly string[], note?: string): string =>
    `${when.join(' | ')} → ${then.join(' | ')}${note ? `  // ${note}` : ''}`;
  return [
    `hit policy: ${hit}`,
    line(inputs, outputs),
    ...rows.map(({ when, then, note }) => line(when, then, note)),
    line(['otherwise'], otherwise),
  ];
}

function linesOf(content: Content, field: Field): string[] {
  const value = content[field];
  if (value === null) return [];
  if (field === 'table') return tableLines(content.table!);
  if (field === 'offValue') return [JSON.stringify(value)];
  return (Array.isArray(value) ? value : [value]).flatMap((item) =>
    typeof item === 'string' ? item.trimEnd().split(/\r?\n/) : JSON.stringify(item),
  );
}

function shortened(lines: string[], isFirst: boolean, isLast: boolean): Stretch[] {
  const head = isFirst ? 0 : CONTEXT_LINES;
  const tail = isLast ? 0 : CONTEXT_LINES;
  if (lines.length <= head + tail + CONTEXT_LINES) return [{ kind: 'same', lines }];
  return [
    { kind: 'same', lines: lines.slice(0, head) },
    { kind: 'skipped', lines: [] },
    { kind: 'same', lines: lines.slice(lines.length - tail) },
  ];
}

function stretchesOf(before: string[], after: string[]): Stretch[] {
  const parts = diffArrays(before, after, { maxEditLength: MOST_EDITS }) ?? [
    { removed: true, added: false, value: before },
    { removed: false, added: true, value: after },
  ];
  return parts
    .flatMap(({ added, removed, value }, at): Stretch[] =>
      added || removed
        ? [{ kind: added ? 'added' : 'removed', lines: value }]
        : shortened(value, at === 0, at === parts.length - 1),
    )
    .filter(({ kind, lines }) => kind === 'skipped' || lines.length > 0);
}

export function diff(before: Content, after: Content): Difference[] {
  return changedFields(before, after).map((field) => ({
    field,
    stretches: stretchesOf(linesOf(before, field), linesOf(after, field)),
  }));
}
