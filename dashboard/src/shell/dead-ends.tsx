import { Button } from '@mantine/core';
import type { ErrorComponentProps } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { Entrance } from '../features/team/entrance';
import { ButtonLink } from '../ui/links';

export function NotFound(): ReactNode {
  return (
    <Entrance title="There is nothing here" lead="The link may be mistyped, or what it led to was deleted.">
      <ButtonLink to="/">Go to your experiments</ButtonLink>
    </Entrance>
  );
}

export function Crashed({ error }: ErrorComponentProps): ReactNode {
  return (
    <Entrance title="This page failed" lead={`Your experiments are not affected. ${String(error)}`}>
      <Button onClick={() => location.reload()}>Reload</Button>
    </Entrance>
  );
}
