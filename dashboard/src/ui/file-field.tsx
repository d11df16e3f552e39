import { FileInput, type FileInputProps } from '@mantine/core';
import type { ReactNode } from 'react';

/** A browser ignores the choice of the file that it already holds, which may have been mended since. */
export function FileField(props: FileInputProps): ReactNode {
  return (
    <FileInput
      label="File"
      placeholder="Choose a file"
      fileInputProps={{ onClick: ({ currentTarget }) => (currentTarget.value = '') }}
      {...props}
    />
  );
}
