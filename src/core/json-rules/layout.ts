import type { Expression } from '#evaluator';
import { printExpression } from '../language/index.js';
import type { Table } from '../table/index.js';
import { combined, literal } from './logic.js';
import type { Rule } from './rule.js';

const MOST_HEADINGS = 12;
const NOTE_LENGTH = 200;

/** A part of a condition, with the way to write it as a cell if there is one. */
interface Part {
  condition: Expression;
  heading?: string;
  cell?: string;
}

/** Without the numbers that a cell would take for a typing slip. */
const isWritable = (value: unknown): boolean =>
  typeof value !== 'number' || /^-?\d{1,15}(\.\d+)?$/.test(String(value));

function partOf(condition: Expression): Part {
  if (!('args' in condition) || !/^([<>]=?|==|in)$/.test(condition.op)) return { condition };
  const [subject, other] = condition.args as [Expression, Expression];
  const values = other.op === 'value' ? [other.value].flat() : [];
  if (values.length === 0 || !values.every(isWritable)) return { condition };
  const list = values.map((value) => JSON.stringify(value)).join(', ');
  const cell = /^[<>]/.test(condition.op) ? `${condition.op} ${list}` : list;
  return { condition, heading: printExpression(subject), cell };
}

function commonHeadings(parts: readonly Part[]): string[] {
  const uses = new Map<string, number>();
  for (const { heading } of parts) if (heading) uses.set(heading, (uses.get(heading) ?? 0) + 1);
  return [...uses.keys()].sort((a, b) => uses.get(b)! - uses.get(a)!).slice(0, MOST_HEADINGS);
}

/** A cell for each heading, and a last one with the rest. */
function cellsOf(parts: readonly Part[], headings: readonly string[]): string[] {
  const cells = headings.map(() => '');
  const rest: Expression[] = [];
  for (const { condition, heading = '', cell = '' } of parts) {
    const at = headings.indexOf(heading);
    const isOtherBound = ['<>', '><'].includes(`${cells[at]?.[0]}${cell[0]}`) && !cells[at]!.includes('and');
    const boundOf = (sign: string): number =>
      Number([cells[at]!, cell].find((text) => text[0] === sign)!.split(' ')[1]);
    if (cells[at] === '') cells[at] = cell;
    else if (isOtherBound && boundOf('>') < boundOf('<')) cells[at] += ` and ${cell}`;
    else rest.push(condition);
  }
  return [...cells, rest.length > 0 ? printExpression(combined('and', rest)) : ''];
}

function noteOf({ name, priority }: Rule): string {
  const note = [name?.trim(), priority > 1 && `priority ${priority}`].filter(Boolean).join(', ');
  return note.length > NOTE_LENGTH ? [...note].slice(0, NOTE_LENGTH / 2).join('') : note;
}

/** A row for each rule, and a column for each of the facts that most rules compare. */
export function layOut(rules: readonly Rule[]): Table {
  const parts = rules.map(({ condition }) =>
    (condition.op === 'and' ? condition.args : [condition]).map(partOf),
  );
  const headings = commonHeadings(parts.flat());
  const cells = parts.map((own) => cellsOf(own, headings));
  const inputs = cells.some((row) => row.at(-1) !== '') ? [...headings, ''] : headings;
  const rows = rules.map((rule, at) => ({
    when: cells[at]!.slice(0, inputs.length),
    then: [printExpression(literal(rule.event))],
    ...(noteOf(rule) && { note: noteOf(rule) }),
  }));
  return { hit: 'collect', inputs, outputs: ['event'], rows, otherwise: [] };
}
