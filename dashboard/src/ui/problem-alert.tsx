import { Alert, Group, Text } from '@mantine/core';
import { CircleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ApiError } from '../api/client';
import { faultsOf } from './faults';

interface Props {
  error: ApiError | null;
  title?: string;
  /** Fields that show their own faults. The alert appears only if something is left to say. */
  beside?: readonly string[];
  /** Buttons that offer a way out. */
  children?: ReactNode;
}

export function ProblemAlert({ error, title, beside = [], children }: Props): ReactNode {
  if (!error) return null;
  const fields = Object.keys(faultsOf(error));
  if (fields.length > 0 && fields.every((path) => beside.includes(path.split('.')[0] ?? ''))) return null;
  return (
    <Alert color="red" icon={<CircleAlert />} title={title}>
      <Text size="sm" className="wraps" style={{ whiteSpace: 'pre-line' }}>
        {error.message}
      </Text>
      {children && <Group mt="sm">{children}</Group>}
    </Alert>
  );
}
