import { Container, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { Logo } from '../../shell/logo';
import { Page, Panel } from '../../ui/page';

/** The frame of the pages that stand outside any project. */
export function Entrance({
  title,
  lead,
  children,
}: {
  title: string;
  lead?: ReactNode;
  children?: ReactNode;
}): ReactNode {
  return (
    <Container component="main" size={460} pt="12vh" pb="xl">
      <Stack gap="lg">
        <Logo />
        <Panel>
          <Page title={title} lead={lead}>
            {children}
          </Page>
        </Panel>
      </Stack>
    </Container>
  );
}
