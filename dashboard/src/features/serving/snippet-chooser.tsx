import { Button, Code, Group, SegmentedControl, Text } from '@mantine/core';
import { KeyRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { useWrite } from '../../api/use-write';
import { useUrlState } from '../../shell/url-state';
import { ProblemAlert } from '../../ui/problem-alert';
import { createKey } from '../team/keys';
import { useScope } from '../team/scope';
import type { Access } from './snippet-parts';

type Language = 'node' | 'curl';

interface Props {
  /** Names the key that it can create. */
  subject: string;
  initial: Language;
  children: (code: Language, access: Access) => ReactNode;
}

export function SnippetChooser({ subject, initial, children }: Props): ReactNode {
  const { path } = useScope();
  const [{ code = initial }, setUrl] = useUrlState();
  const create = useWrite(() => createKey(path, { kind: 'server', name: `For ${subject}` }));
  return (
    <>
      <Group justify="space-between">
        <SegmentedControl
          aria-label="Language"
          value={code}
          data={[
            { value: 'node', label: 'Node' },
            { value: 'curl', label: 'curl' },
          ]}
          onChange={(value) => void setUrl({ code: value })}
        />
        {create.data ? (
          <Text size="sm" role="status">
            The new key is in the code. <b>Copy it now:</b> it is not shown again.
          </Text>
        ) : (
          <Button
            variant="light"
            leftSection={<KeyRound size={14} />}
            loading={create.isPending}
            onClick={() => create.mutate()}
          >
            Create a server key and fill it in
          </Button>
        )}
      </Group>
      <ProblemAlert error={create.error} />
      {children(code, { url: location.origin, secret: create.data?.key })}
      {code === 'node' && (
        <Text size="sm" c="dimmed">
          Install the SDK from the tarball that <Code>npm pack -w sdk</Code> makes in Liftgate&apos;s
          repository, and run this as an <Code>.mjs</Code> file.
        </Text>
      )}
    </>
  );
}
