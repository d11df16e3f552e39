import './grid.css';
import { defaultRangeExtractor, useVirtualizer } from '@tanstack/react-virtual';
import {
  type ClipboardEvent,
  type KeyboardEvent,
  type ReactNode,
  type Ref,
  useImperativeHandle,
  useRef,
  useState,
} from 'react';
import { flushSync } from 'react-dom';
import { moved } from '../../../ui/moved';
import type { Table } from '../decisions';
import { blockOf } from './clipboard';
import { type Place, widthOf } from './edits';
import { GridRow } from './grid-row';
import { targetOf } from './keys';
import type { CellDiagnostic } from './marks';

const ROW_HEIGHT = 34;

export interface GridHandle {
  focus: (place: Place) => void;
}

interface Props {
  ref: Ref<GridHandle>;
  table: Table;
  diagnostics: readonly CellDiagnostic[];
  onChange: (table: Table, typedAt?: Place) => void;
  onPaste: (place: Place, block: string[][]) => void;
  onUndo: () => void;
}

function cellOf(target: EventTarget): [HTMLInputElement, Place] | [] {
  return target instanceof HTMLInputElement
    ? [target, { row: Number(target.dataset.row), column: Number(target.dataset.column) }]
    : [];
}

/** Draws only the rows in view, and the one that has the focus. */
export function Grid({ ref, table, diagnostics, onChange, onPaste, onUndo }: Props): ReactNode {
  const scroller = useRef<HTMLDivElement>(null);
  const [active, setActive] = useState(0);
  const { rows, hit } = table;
  // eslint-disable-next-line react-hooks/incompatible-library -- nothing here is memoised
  const virtualizer = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 4,
    rangeExtractor: (range) =>
      [...new Set([...defaultRangeExtractor(range), ...(active in rows ? [active] : [])])].sort(
        (a, b) => a - b,
      ),
  });

  function focus({ row, column }: Place): void {
    flushSync(() => setActive(row));
    const input = scroller.current?.querySelector<HTMLInputElement>(
      `[data-row="${row}"][data-column="${column}"]`,
    );
    input?.focus({ preventScroll: true });
    input?.select();
    input?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }
  useImperativeHandle(ref, () => ({ focus }));

  function press(event: KeyboardEvent): void {
    const [input, place] = cellOf(event.target);
    if (!input || !place || event.nativeEvent.isComposing) return;
    const isUndo = (event.ctrlKey || event.metaKey) && event.key === 'z' && !event.shiftKey;
    const target = targetOf(event, input, table, place);
    if (isUndo || target) event.preventDefault();
    if (isUndo) onUndo();
    if (!target) return;
    if (event.altKey && place.row in rows && target.row in rows) {
      flushSync(() => onChange({ ...table, rows: moved(rows, place.row, target.row) }));
    }
    focus(target);
  }

  function paste(event: ClipboardEvent): void {
    const [, place] = cellOf(event.target);
    const text = event.clipboardData.getData('text/plain');
    if (!place || !/[\t\n\r]/.test(text)) return;
    event.preventDefault();
    onPaste(place, blockOf(text));
  }

  const shared = { table, diagnostics, onChange };
  return (
    <div
      ref={scroller}
      role="grid"
      aria-label="Decision table"
      aria-rowcount={rows.length + (hit === 'collect' ? 1 : 2)}
      className="grid"
      style={{ '--columns': widthOf(table), '--row-height': `${ROW_HEIGHT}px` } as object}
      onFocus={({ target }) => setActive(cellOf(target)[1]?.row ?? active)}
      onKeyDown={press}
      onPaste={paste}
    >
      <GridRow {...shared} row={-1} />
      <div role="rowgroup" style={{ height: virtualizer.getTotalSize() }}>
        {virtualizer.getVirtualItems().map(({ index, start }) => (
          <GridRow key={index} {...shared} row={index} style={{ top: start }} />
        ))}
      </div>
      {hit !== 'collect' && <GridRow {...shared} row={rows.length} />}
    </div>
  );
}
