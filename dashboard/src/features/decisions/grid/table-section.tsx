import { Anchor, Button, Code, Group, NativeSelect, Text } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { Plus, Undo2 } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { countOf, formatCount } from '../../../ui/figures';
import { Section } from '../../../ui/page';
import { ProblemAlert } from '../../../ui/problem-alert';
import { DiagnosticList, mended } from '../../rules/diagnostic-list';
import { type Table, useDecisionPath } from '../decisions';
import { downloadTable } from '../rule-files';
import type { Check } from '../workbench/check';
import { ImportButton } from '../workbench/import-button';
import { verdictOf } from '../workbench/verdict';
import {
  blankRow,
  lineOf,
  MOST_COLUMNS,
  MOST_ROWS,
  type Place,
  widthOf,
  withCells,
  withColumn,
} from './edits';
import { Grid, type GridHandle } from './grid';
import { nameOf, placed } from './marks';
import { RowFinder } from './row-finder';
import { useUndo } from './use-undo';

const policies = [
  { value: 'first', label: 'The first matching row answers' },
  { value: 'unique', label: 'Only one row may match' },
  { value: 'collect', label: 'All matching rows answer, as a list' },
];

function misfitOf(table: Table, { row, column }: Place, block: string[][]): string | undefined {
  const room = lineOf(table, row).findLastIndex((cell) => cell !== undefined) + 1 - column;
  if (block.some((cells) => cells.slice(room).some((cell) => cell.trim()))) {
    return `Nothing was pasted: there is room for ${countOf(room, 'column')} from here. Add columns first, or begin further left.`;
  }
  if (row === table.rows.length && block.length > 1)
    return 'Nothing was pasted: the default is one row. Add a row, and paste there.';
  return row + block.length > MOST_ROWS
    ? `Nothing was pasted: a table has at most ${formatCount(MOST_ROWS)} rows.`
    : undefined;
}

export function TableSection({ table, check }: { table: Table; check: Check | undefined }): ReactNode {
  const path = useDecisionPath();
  const grid = useRef<GridHandle>(null);
  const { edit, undo } = useUndo(table);
  const [misfit, setMisfit] = useState<string>();
  const download = useMutation({ mutationFn: () => downloadTable(path, path.key, table) });
  const { rows, inputs, outputs } = table;
  const diagnostics = check ? placed(check) : [];
  const checked = check?.content.table ?? table;

  const paste = (place: Place, block: string[][]): void => {
    const reason = misfitOf(table, place, block);
    setMisfit(reason);
    if (!reason) edit(withCells(table, place, block));
  };
  const adder = (label: string, isFull: boolean, added: () => Table, place: Place): ReactNode => (
    <Button
      size="xs"
      variant="default"
      leftSection={<Plus size={14} />}
      disabled={isFull}
      onClick={() => {
        flushSync(() => edit(added()));
        grid.current?.focus(place);
      }}
    >
      {label}
    </Button>
  );
  return (
    <Section
      title="Table"
      lead={`${countOf(rows.length, 'row')}. ${verdictOf(check)}`}
      actions={
        <>
          {rows.length > 10 && <RowFinder table={table} onFind={(place) => grid.current?.focus(place)} />}
          <NativeSelect
            aria-label="Hit policy"
            size="xs"
            data={policies}
            value={table.hit}
            onChange={({ target }) => edit({ ...table, hit: target.value as Table['hit'] })}
          />
          <ImportButton />
          <Button size="xs" variant="default" loading={download.isPending} onClick={() => download.mutate()}>
            Export CSV
          </Button>
        </>
      }
    >
      <ProblemAlert error={download.error} />
      <Grid
        ref={grid}
        table={table}
        diagnostics={diagnostics}
        onChange={edit}
        onPaste={paste}
        onUndo={() => undo?.()}
      />
      <Group gap={6}>
        {adder(
          'Add a row',
          rows.length >= MOST_ROWS,
          () => ({ ...table, rows: [...rows, blankRow(table)] }),
          { row: rows.length, column: 0 },
        )}
        {adder(
          'Add an input',
          inputs.length >= MOST_COLUMNS,
          () => withColumn(table, 'when', inputs.length),
          { row: -1, column: inputs.length },
        )}
        {adder(
          'Add an output',
          outputs.length >= MOST_COLUMNS,
          () => withColumn(table, 'then', outputs.length),
          { row: -1, column: widthOf(table) - 1 },
        )}
        <Button size="xs" variant="default" leftSection={<Undo2 size={14} />} disabled={!undo} onClick={undo}>
          Undo
        </Button>
      </Group>
      {misfit && (
        <Text size="sm" c="var(--mantine-color-error)" role="alert">
          {misfit}
        </Text>
      )}
      <DiagnosticList
        diagnostics={diagnostics}
        placeOf={(place) => (
          <Anchor component="button" inherit fw={700} onClick={() => grid.current?.focus(place)}>
            {nameOf(checked, place)}:
          </Anchor>
        )}
        isOutdated={checked !== table}
        onFix={(fix) =>
          edit(withCells(table, fix, [[mended(lineOf(table, fix.row)[fix.column] ?? '', fix)]]))
        }
      />
      <Text size="xs" c="dimmed">
        An input cell holds <Code>DE</Code>, <Code>DE, FR</Code>, <Code>not DE</Code>, <Code>&gt;= 700</Code>{' '}
        or <Code>600..699</Code>, and a blank one accepts anything. Arrow keys move between cells, and with
        Alt they move the row. You can paste from a spreadsheet.
      </Text>
    </Section>
  );
}
