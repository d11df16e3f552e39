import { Skeleton } from '@mantine/core';
import { lazy, type ReactNode, Suspense } from 'react';
import type { EditorProps } from './code-editor';

const CodeEditor = lazy(() => import('./code-editor'));

export function RuleEditor(props: EditorProps): ReactNode {
  return (
    <Suspense
      fallback={
        <Skeleton height={props.top === 'Rules' ? 242 : 42} role="progressbar" aria-label="Loading" />
      }
    >
      <CodeEditor {...props} />
    </Suspense>
  );
}
