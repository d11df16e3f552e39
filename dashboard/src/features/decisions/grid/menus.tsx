import { Menu, UnstyledButton } from '@mantine/core';
import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { moved } from '../../../ui/moved';
import type { Table } from '../decisions';
import { blankRow, type Side, withColumn, withColumnMoved, withoutColumn } from './edits';

/** False for what cannot be done here. */
type Actions = Record<string, (() => Table) | false>;

interface Props {
  table: Table;
  onChange: (table: Table) => void;
}

function EditMenu({
  label,
  text,
  actions,
  onChange,
}: { label: string; text: ReactNode; actions: Actions } & Pick<Props, 'onChange'>): ReactNode {
  return (
    <Menu position="bottom-start" shadow="md">
      <Menu.Target>
        <UnstyledButton aria-label={label} className="grid-menu">
          {text}
          <ChevronDown size={12} />
        </UnstyledButton>
      </Menu.Target>
      <Menu.Dropdown>
        {Object.entries(actions).map(([name, edit]) => (
          <Menu.Item key={name} disabled={!edit} onClick={() => edit && onChange(edit())}>
            {name}
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}

export function RowMenu({ table, row, onChange }: Props & { row: number }): ReactNode {
  const { rows } = table;
  const move = (to: number): Actions[string] =>
    to !== row && to in rows && (() => ({ ...table, rows: moved(rows, row, to) }));
  const actions: Actions = {
    'Insert a row above': () => ({ ...table, rows: rows.toSpliced(row, 0, blankRow(table)) }),
    Duplicate: () => ({ ...table, rows: rows.toSpliced(row, 0, rows[row]!) }),
    'Move to the top': move(0),
    'Move up': move(row - 1),
    'Move down': move(row + 1),
    'Delete row': () => ({ ...table, rows: rows.toSpliced(row, 1) }),
  };
  return <EditMenu label={`Row ${row + 1}`} text={row + 1} actions={actions} onChange={onChange} />;
}

export function ColumnMenu({ table, column, onChange }: Props & { column: number }): ReactNode {
  const side: Side = column < table.inputs.length ? 'when' : 'then';
  const [at, headings] =
    side === 'when' ? [column, table.inputs] : [column - table.inputs.length, table.outputs];
  const move = (to: number): Actions[string] =>
    to in headings && (() => withColumnMoved(table, side, at, to));
  const actions: Actions = {
    'Insert a column before': () => withColumn(table, side, at),
    'Move left': move(at - 1),
    'Move right': move(at + 1),
    'Delete column': (side === 'when' || headings.length > 1) && (() => withoutColumn(table, side, at)),
  };
  return (
    <EditMenu
      label={`Column ${column + 1}`}
      text={side === 'when' ? 'When' : 'Then'}
      actions={actions}
      onChange={onChange}
    />
  );
}
