import { TextInput } from '@mantine/core';
import { Search } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Table } from '../decisions';
import { lineOf, type Place } from './edits';

/** The first cell after a row that holds the text, going round at the end. `#12` is row 12. */
function find(table: Table, text: string, after: number): Place | undefined {
  const { length } = table.rows;
  if (/^#\d+$/.test(text))
    return Number(text.slice(1)) - 1 in table.rows
      ? { row: Number(text.slice(1)) - 1, column: 0 }
      : undefined;
  for (let step = 1; step <= length; step++) {
    const row = (after + step) % length;
    const column = lineOf(table, row).findIndex((cell) => cell?.toLowerCase().includes(text));
    if (column >= 0) return { row, column };
  }
  return undefined;
}

/** The browser's own search sees only the rows that are drawn. */
export function RowFinder({ table, onFind }: { table: Table; onFind: (place: Place) => void }): ReactNode {
  const [search, setSearch] = useState({ text: '', row: -1, isMissed: false });
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        const place = find(table, search.text.trim().toLowerCase(), search.row);
        setSearch({ ...search, row: place?.row ?? -1, isMissed: !place });
        if (place) onFind(place);
      }}
    >
      <TextInput
        type="search"
        aria-label="Find a row"
        placeholder="Find text, or #row"
        size="xs"
        w="10.5rem"
        leftSection={<Search size={12} />}
        value={search.text}
        error={search.isMissed && 'No row matches'}
        onChange={({ target }) => setSearch({ text: target.value, row: -1, isMissed: false })}
      />
    </form>
  );
}
