import { Alert, Code, Text } from '@mantine/core';
import type { UseQueryResult } from '@tanstack/react-query';
import { KeyRound } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Reply } from '../../../api/client';
import { CodeBlock } from '../../../ui/code-block';
import { type Column, DataTable } from '../../../ui/data-table';
import { DialogButton } from '../../../ui/dialog-button';
import { Loaded } from '../../../ui/loaded';
import { RemovalDialog } from '../../../ui/removal';
import { Time } from '../../../ui/time';

type Credential = Reply<'TokensController_list'>[number];

interface Props<Row> {
  noun: string;
  query: UseQueryResult<Row[]>;
  /** The one just made, which is the only time that its secret is known. */
  fresh: { id: string; secret: string } | undefined;
  columns?: Column<Row>[];
  revoke: (id: string) => Promise<unknown>;
}

export function Credentials<Row extends Credential>({
  noun,
  query,
  fresh,
  columns = [],
  revoke,
}: Props<Row>): ReactNode {
  const revocation = ({ id, name }: Row): ReactNode => (
    <DialogButton label="Revoke" aria-label={`Revoke ${name}`} size="xs">
      {(close) => (
        <RemovalDialog
          title={`Revoke ${name}?`}
          action={`Revoke ${noun}`}
          remove={() => revoke(id)}
          onClose={close}
        >
          Whatever uses this {noun} is refused from now on.
        </RemovalDialog>
      )}
    </DialogButton>
  );
  return (
    <Loaded query={query} height={80}>
      {(rows) => (
        <>
          {fresh && rows.some(({ id }) => id === fresh.id) && (
            <Alert
              color="teal"
              icon={<KeyRound />}
              title={`Copy the ${noun} now. It is not shown again.`}
              styles={{ body: { minWidth: 0 } }}
            >
              <CodeBlock label="Secret" code={fresh.secret} />
            </Alert>
          )}
          {rows.length === 0 ? (
            <Text size="sm" c="dimmed">
              There is no {noun} yet.
            </Text>
          ) : (
            <DataTable
              label={`Every ${noun}`}
              rows={rows}
              rowKey={({ id }) => id}
              columns={[
                { title: 'Name', cell: ({ name }) => name },
                ...columns,
                { title: 'Starts with', cell: ({ hint }) => <Code>{hint}…</Code> },
                { title: 'Created', cell: ({ createdAt }) => <Time at={createdAt} precision="day" /> },
                { title: 'Actions', untitled: true, width: 90, cell: revocation },
              ]}
            />
          )}
        </>
      )}
    </Loaded>
  );
}
