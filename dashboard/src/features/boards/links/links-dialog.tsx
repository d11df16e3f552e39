import { Button, Group, Modal, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { api, ENVIRONMENT, unwrap } from '../../../api/client';
import { type Column, DataTable } from '../../../ui/data-table';
import { Loaded } from '../../../ui/loaded';
import { RemovalDialog } from '../../../ui/removal';
import { Time } from '../../../ui/time';
import { useScope } from '../../team/scope';
import { LinkCode } from './link-code';
import { type Link, LinkForm } from './link-form';
import { describeViewer } from './viewer-fields';

type Target = Link['target'];

const nouns = { board: 'this board', tile: 'this tile', experiment: 'these results' };

/** A board's list has the links to its tiles too. */
function isWithin(target: Target, subject: Target): boolean {
  return Object.entries(subject).every(
    ([field, value]) => field === 'kind' || target[field as keyof Target] === value,
  );
}

function Name({ name, target, expiresAt }: Link): ReactNode {
  return (
    <>
      {name}
      <Text size="xs" c="dimmed">
        {target.kind === 'tile' && `Only the tile ${target.tile}. `}
        {expiresAt && (
          <>
            Until <Time at={expiresAt} />
          </>
        )}
      </Text>
    </>
  );
}

export function LinksDialog({ subject, onClose }: { subject: Target; onClose: () => void }): ReactNode {
  const { path } = useScope();
  const links = useQuery({
    queryKey: ['links', path],
    queryFn: () => unwrap(api.GET(`${ENVIRONMENT}/links`, { params: { path } })),
    select: (all) => all.filter(({ target }) => isWithin(target, subject)),
  });
  const [{ step, link }, setView] = useState<{ step?: 'Edit' | 'Revoke' | 'Sign'; link?: Link }>({});

  if (step === 'Edit')
    return (
      <LinkForm target={link?.target ?? subject} link={link} onClose={(saved) => setView({ link: saved })} />
    );
  if (step === 'Revoke' && link) {
    const remove = (): Promise<unknown> =>
      unwrap(api.DELETE(`${ENVIRONMENT}/links/{id}`, { params: { path: { ...path, id: link.id } } }));
    return (
      <RemovalDialog
        title={`Revoke ${link.name}?`}
        action="Revoke link"
        remove={remove}
        onClose={() => setView({})}
      >
        It stops working at once, wherever it is embedded.
      </RemovalDialog>
    );
  }

  const actions = (row: Link): ReactNode => (
    <Group gap={6} wrap="nowrap" justify="flex-end">
      {([...(row.signed ? ['Sign' as const] : []), 'Edit', 'Revoke'] as const).map((action) => (
        <Button
          key={action}
          variant="default"
          size="xs"
          aria-label={`${action} ${row.name}`}
          onClick={() => setView({ step: action, link: row })}
        >
          {action}
        </Button>
      ))}
    </Group>
  );
  const columns: Column<Link>[] = [
    { title: 'Name', cell: (row) => <Name {...row} /> },
    {
      title: 'Shows',
      wide: true,
      cell: ({ target, viewer }) =>
        target.kind === 'experiment' ? 'The latest run' : describeViewer(viewer),
    },
    { title: 'Actions', untitled: true, wide: true, width: 220, cell: actions },
  ];
  return (
    <Modal opened title={`Share ${nouns[subject.kind]}`} size="xl" onClose={onClose} className="wraps">
      <Stack>
        <Text size="sm">
          Anyone who has a link sees {nouns[subject.kind]} without signing in, and nothing else. It works in
          an iframe too.
        </Text>
        {link && <LinkCode link={link} />}
        <Loaded query={links} height={60}>
          {(rows) =>
            rows.length > 0 && (
              <DataTable label="Links" rows={rows} rowKey={({ id }) => id} columns={columns} />
            )
          }
        </Loaded>
        <Group justify="flex-end" gap="xs">
          <Button variant="default" onClick={onClose}>
            Done
          </Button>
          <Button onClick={() => setView({ step: 'Edit' })}>New link</Button>
        </Group>
      </Stack>
    </Modal>
  );
}
