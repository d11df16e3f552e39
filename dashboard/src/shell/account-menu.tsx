import { ActionIcon, Menu, useMantineColorScheme } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { BookOpen, Check, CircleUser, LogOut, Monitor, Moon, Sun } from 'lucide-react';
import type { ReactNode } from 'react';
import { signOut, useSession } from '../features/team/session';
import { ProblemAlert } from '../ui/problem-alert';

const schemes = [
  { scheme: 'light', label: 'Light', Icon: Sun },
  { scheme: 'dark', label: 'Dark', Icon: Moon },
  { scheme: 'auto', label: 'As the system', Icon: Monitor },
] as const;

export function AccountMenu(): ReactNode {
  const { colorScheme, setColorScheme } = useMantineColorScheme();
  const actor = useSession().data?.actor;
  const leave = useMutation({ mutationFn: signOut });
  return (
    <Menu position="bottom-end" width={240} shadow="md">
      <Menu.Target>
        <ActionIcon variant="subtle" color="gray" size="lg" aria-label="Account">
          <CircleUser size={20} />
        </ActionIcon>
      </Menu.Target>
      <Menu.Dropdown>
        <Menu.Label className="wraps">{actor?.name}</Menu.Label>
        {schemes.map(({ scheme, label, Icon }) => (
          <Menu.Item
            key={scheme}
            leftSection={<Icon size={14} />}
            rightSection={scheme === colorScheme && <Check size={14} aria-label="chosen" />}
            onClick={() => setColorScheme(scheme)}
          >
            {label}
          </Menu.Item>
        ))}
        <Menu.Divider />
        <Menu.Item component="a" href="/api/docs" target="_blank" leftSection={<BookOpen size={14} />}>
          API reference
        </Menu.Item>
        <Menu.Item leftSection={<LogOut size={14} />} closeMenuOnClick={false} onClick={() => leave.mutate()}>
          Sign out
        </Menu.Item>
        <ProblemAlert error={leave.error} />
      </Menu.Dropdown>
    </Menu>
  );
}
