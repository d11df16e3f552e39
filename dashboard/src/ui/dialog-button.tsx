import { Button, type ButtonProps } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { type ReactNode, useRef } from 'react';

interface Props extends Omit<ButtonProps, 'children'> {
  label: string;
  'aria-label'?: string;
  children: (close: () => void) => ReactNode;
}

/** Its dialog starts afresh each time, and hands the focus back. */
export function DialogButton({ label, children, ...button }: Props): ReactNode {
  const ref = useRef<HTMLButtonElement>(null);
  const [opened, { open, close }] = useDisclosure(false, {
    onClose: () => setTimeout(() => ref.current?.focus()),
  });
  return (
    <>
      <Button variant="default" {...button} ref={ref} onClick={open}>
        {label}
      </Button>
      {opened && children(close)}
    </>
  );
}
