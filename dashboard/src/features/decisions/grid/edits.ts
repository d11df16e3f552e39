import { moved } from '../../../ui/moved';
import type { Table } from '../decisions';

export type Side = 'when' | 'then';

/** Row -1 is the headings, and the one after the last is the default. Columns run over inputs, outputs and the note. */
export interface Place {
  row: number;
  column: number;
}

export const MOST_ROWS = 20_000;
export const MOST_COLUMNS = 50;

export const widthOf = ({ inputs, outputs }: Table): number => inputs.length + outputs.length + 1;

/** The texts along a row. Undefined where it has no cell. */
export function lineOf({ inputs, outputs, rows, otherwise }: Table, row: number): (string | undefined)[] {
  if (row < 0) return [...inputs, ...outputs, undefined];
  const padded = (cells: readonly string[], headings: readonly string[]): string[] =>
    headings.map((_, at) => cells[at] ?? '');
  const found = rows[row];
  return found
    ? [...padded(found.when, inputs), ...padded(found.then, outputs), found.note ?? '']
    : [...inputs.map(() => undefined), ...padded(otherwise, outputs), undefined];
}

export const blankRow = ({ inputs, outputs }: Table): Table['rows'][number] => ({
  when: inputs.map(() => ''),
  then: outputs.map(() => ''),
});

/** Writes a block of cells from a place on, adding rows at the end as needed. */
export function withCells(
  table: Table,
  { row, column }: Place,
  block: readonly (readonly string[])[],
): Table {
  const split = (at: number, cells: readonly string[]): Table['rows'][number] => {
    const old = at >= table.rows.length && row < table.rows.length ? [] : lineOf(table, at);
    const line = Array.from(
      { length: widthOf(table) },
      (_, position) => cells[position - column] ?? old[position] ?? '',
    );
    const note = line.pop()!;
    return {
      when: line.slice(0, table.inputs.length),
      then: line.slice(table.inputs.length),
      ...(note.trim() && { note }),
    };
  };
  if (row === table.rows.length) return { ...table, otherwise: split(row, block[0] ?? []).then };
  const lines = block.map((cells, at) => split(row + at, cells));
  const headings = row < 0 ? lines.shift() : undefined;
  const start = Math.max(row, 0);
  return {
    ...table,
    ...(headings && { inputs: headings.when, outputs: headings.then }),
    rows: [...table.rows.slice(0, start), ...lines, ...table.rows.slice(start + lines.length)],
  };
}

/** Does the same to a side's headings and to its cells in every row. */
function withSide(table: Table, side: Side, edit: (cells: string[]) => string[]): Table {
  const rows = table.rows.map((row) => ({ ...row, [side]: edit(row[side]) }));
  return side === 'when'
    ? { ...table, rows, inputs: edit(table.inputs) }
    : {
        ...table,
        rows,
        outputs: edit(table.outputs),
        otherwise: table.otherwise.length > 0 ? edit(table.otherwise) : [],
      };
}

export function withColumn(table: Table, side: Side, at: number): Table {
  const wider = withSide(table, side, (cells) => cells.toSpliced(at, 0, ''));
  if (side === 'when') return wider;
  let number = wider.outputs.length;
  while (table.outputs.includes(`output${number}`)) number++;
  return { ...wider, outputs: wider.outputs.with(at, `output${number}`) };
}

export const withoutColumn = (table: Table, side: Side, at: number): Table =>
  withSide(table, side, (cells) => cells.toSpliced(at, 1));

export const withColumnMoved = (table: Table, side: Side, from: number, to: number): Table =>
  withSide(table, side, (cells) =>
    moved(Object.assign(Array<string>(Math.max(from, to) + 1).fill(''), cells), from, to),
  );
