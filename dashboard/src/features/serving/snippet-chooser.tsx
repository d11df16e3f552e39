import { Button, Code, Group, SegmentedControl, Text } from '@mantine/core';
import { KeyRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { useWrite } from '../../api/use-write';
import { useUrlState } from '../../shell/url-state';
import { ProblemAlert } from '../../ui/problem-alert';
import { createKey } from '../team/keys';
import { useScope } from '../team/scope';
import type { Access } from './snippet-parts';

type Language = 'node' | 'browser' | 'react' | 'curl';

interface Props {
  /** Names the key that it can create. */
  subject: string;
  initial: Language;
  /** Whether a client key may ask for it. */
  isPublic: boolean;
  children: (code: Language, access: Access) => ReactNode;
}

export function SnippetChooser({ subject, initial, isPublic, children }: Props): ReactNode {
  const { path } = useScope();
  const [{ code = initial }, setUrl] = useUrlState();
  const name = `For ${subject}`;
  const server = useWrite(() => createKey(path, { kind: 'server', name }));
  const client = useWrite(() => createKey(path, { kind: 'client', name }));
  const kind = code === 'browser' || code === 'react' ? 'client' : 'server';
  const create = { server, client }[kind];
  return (
    <>
      <Group justify="space-between">
        <SegmentedControl
          aria-label="Language"
          value={code}
          data={[
            { value: 'node', label: 'Node' },
            { value: 'browser', label: 'Browser' },
            { value: 'react', label: 'React' },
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
            Create a {kind} key and fill it in
          </Button>
        )}
      </Group>
      <ProblemAlert error={create.error} />
      {kind === 'client' && !isPublic && (
        <Text size="sm" role="status">
          <b>It is not public,</b> so a page would get the fallback. Make it public first.
        </Text>
      )}
      {children(code, { url: location.origin, secret: create.data?.key })}
      {(code === 'node' || code === 'react') && (
        <Text size="sm" c="dimmed">
          Install the SDK from the tarball that <Code>npm pack -w sdk</Code> makes in Liftgate&apos;s
          repository, and {code === 'node' ? 'run this as an' : 'save this as a'}{' '}
          <Code>{code === 'node' ? '.mjs' : '.jsx'}</Code> file.
        </Text>
      )}
    </>
  );
}
