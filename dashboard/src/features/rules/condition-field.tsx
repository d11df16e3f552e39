import { Input, Skeleton } from '@mantine/core';
import { lazy, type ReactNode, Suspense } from 'react';
import type { ConditionProps } from './condition-editor';

const ConditionEditor = lazy(() => import('./condition-editor'));

interface Props extends ConditionProps {
  description: string;
  error?: ReactNode;
}

export function ConditionField({ description, error, ...editor }: Props): ReactNode {
  return (
    <Input.Wrapper
      label={editor.label}
      labelElement="div"
      description={description}
      error={error}
      classNames={{ error: 'mono preformatted' }}
    >
      <Suspense fallback={<Skeleton height={42} my={5} role="progressbar" aria-label="Loading" />}>
        <ConditionEditor {...editor} />
      </Suspense>
    </Input.Wrapper>
  );
}
