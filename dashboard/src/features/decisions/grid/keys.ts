import type { KeyboardEvent } from 'react';
import type { Table } from '../decisions';
import { lineOf, type Place } from './edits';

const PAGE = 10;

/** The cell that a key leads to. Left and right move the caret until it is at the text's edge. */
export function targetOf(
  event: KeyboardEvent,
  input: HTMLInputElement,
  table: Table,
  { row, column }: Place,
): Place | undefined {
  const { key, shiftKey, ctrlKey, metaKey } = event;
  const isFar = ctrlKey || metaKey;
  const has = (place: Place): boolean => lineOf(table, place.row)[place.column] !== undefined;
  const last = table.rows.length;
  const down = (rows: number): Place | undefined => {
    const to = Math.max(-1, Math.min(row + rows, table.hit === 'collect' ? last - 1 : last));
    return [to, to - Math.sign(rows)].map((at) => ({ row: at, column })).find(has);
  };
  const across = (step: number, isAtEdge: boolean): Place | undefined =>
    isAtEdge && !shiftKey ? [{ row, column: column + step }].find(has) : undefined;
  switch (key) {
    case 'Enter':
      return down(shiftKey ? -1 : 1);
    case 'ArrowDown':
      return down(isFar ? Math.max(1, last - 1 - row) : 1);
    case 'ArrowUp':
      return down(isFar ? Math.min(-1, -row) : -1);
    case 'PageDown':
      return down(PAGE);
    case 'PageUp':
      return down(-PAGE);
    case 'ArrowLeft':
      return across(-1, input.selectionStart === 0);
    case 'ArrowRight':
      return across(1, input.selectionEnd === input.value.length);
    default:
      return undefined;
  }
}
