import { Modal, Text } from '@mantine/core';
import { Outlet } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { Loaded } from '../../ui/loaded';
import { Entrance } from './entrance';
import { useSession } from './session';
import { SignInForm } from './sign-in-form';

/** Asks for a sign-in in place, so that a link leads where it points afterwards. */
export function SessionGate(): ReactNode {
  return (
    <Loaded query={useSession()} height={52}>
      {({ actor, hasOwner, expired = false }) => {
        if (!actor && !hasOwner) return <NoOwner />;
        if (!actor) {
          return (
            <Entrance title="Sign in">
              <SignInForm />
            </Entrance>
          );
        }
        return (
          <>
            <Outlet />
            <Modal
              opened={expired}
              onClose={() => undefined}
              withCloseButton={false}
              zIndex={1000}
              title="Your session has ended"
            >
              <Text size="sm" mb="md">
                Sign in again to carry on. What you typed is still there.
              </Text>
              <SignInForm />
            </Modal>
          </>
        );
      }}
    </Loaded>
  );
}

export function NoOwner(): ReactNode {
  return (
    <Entrance
      title="This server has no owner yet"
      lead="Open the one-time link that the server printed when it started. If you no longer have it, restart the server for a new one."
    />
  );
}
