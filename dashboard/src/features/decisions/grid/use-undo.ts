import { useState } from 'react';
import { useWorkingCopy } from '../change/working-copy';
import type { Table } from '../decisions';
import type { Place } from './edits';

const MOST_STEPS = 100;

interface Editing {
  /** Typing in one cell is one step. */
  edit: (table: Table, typedAt?: Place) => void;
  undo: (() => void) | undefined;
}

/** The steps are forgotten when the table is replaced from elsewhere. */
export function useUndo(table: Table): Editing {
  const { change } = useWorkingCopy();
  const [history, setHistory] = useState<{ before: Table[]; now?: Table; cell?: string }>({ before: [] });
  const before = history.now === table ? history.before : [];
  const go = (now: Table, steps: Table[], cell?: string): void => {
    setHistory({ before: steps.slice(-MOST_STEPS), now, cell });
    change({ table: now });
  };
  const previous = before.at(-1);
  return {
    edit: (next, typedAt) => {
      const cell = typedAt && JSON.stringify(typedAt);
      go(next, previous && cell && cell === history.cell ? before : [...before, table], cell);
    },
    undo: previous && (() => go(previous, before.slice(0, -1))),
  };
}
