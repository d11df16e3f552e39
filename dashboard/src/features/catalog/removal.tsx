import { useNavigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { api, ENVIRONMENT, PROJECT, unwrap } from '../../api/client';
import { DialogButton } from '../../ui/dialog-button';
import { RemovalDialog } from '../../ui/removal';
import type { Dataset } from '../explore/fields';
import { SCOPE, useScope } from '../team/scope';

interface Props {
  dataset: Dataset;
  isTable: boolean;
  isDefined: boolean;
}

export function Removal({ dataset: { key, from }, isTable, isDefined }: Props): ReactNode {
  const { path } = useScope();
  const navigate = useNavigate();
  const leave = (): Promise<void> => navigate({ to: `${SCOPE}/data`, params: path });
  const removeTable = (): Promise<unknown> =>
    unwrap(api.DELETE(`${ENVIRONMENT}/tables/{table}`, { params: { path: { ...path, table: key } } })).then(
      leave,
    );
  const removeDefinition = (): Promise<unknown> =>
    unwrap(
      api.DELETE(`${PROJECT}/datasets/{key}`, { params: { path: { project: path.project, key } } }),
    ).then(() => (from ? leave() : undefined));
  return (
    <>
      {isTable && (
        <DialogButton label="Delete table">
          {(close) => (
            <RemovalDialog
              title={`Delete ${key}?`}
              action="Delete table"
              remove={removeTable}
              onClose={close}
            >
              Its rows in this environment are deleted.
            </RemovalDialog>
          )}
        </DialogButton>
      )}
      {isDefined && (
        <DialogButton label="Delete definition">
          {(close) => (
            <RemovalDialog
              title={`Delete the definition of ${key}?`}
              action="Delete definition"
              remove={removeDefinition}
              onClose={close}
            >
              Its formulas, joins, row filter and masks go from every environment. The rows that it reads
              stay.
            </RemovalDialog>
          )}
        </DialogButton>
      )}
    </>
  );
}
