import { Button, Group, Stack, Text } from '@mantine/core';
import { useQuery, useQueryClient } from '@tanstack/react-query';
import { type FormEvent, type ReactNode, useState } from 'react';
import { api, type ApiError, ENVIRONMENT, unwrap } from '../../api/client';
import { useWrite } from '../../api/use-write';
import { useUrlState } from '../../shell/url-state';
import { DialogButton } from '../../ui/dialog-button';
import { focusUnreadable, ValueField } from '../../ui/value-field';
import { Loaded } from '../../ui/loaded';
import { ProblemAlert } from '../../ui/problem-alert';
import { RemovalDialog } from '../../ui/removal';
import { Ago } from '../../ui/time';
import { useScope } from '../team/scope';

type Attributes = Record<string, unknown>;

const PROFILE_API = `${ENVIRONMENT}/profiles/{unit}/{id}` as const;

/** Null removes an attribute. The untouched ones are left out, so what an app wrote meanwhile stays. */
function changesOf(before: Attributes, after: Attributes): Attributes {
  const names = Object.keys({ ...before, ...after }).filter(
    (name) => JSON.stringify(before[name]) !== JSON.stringify(after[name]),
  );
  return Object.fromEntries(names.map((name) => [name, after[name] ?? null]));
}

export function ProfileEditor({ unit, id }: { unit: string; id: string }): ReactNode {
  const path = { ...useScope().path, unit, id };
  const client = useQueryClient();
  const [, setUrl] = useUrlState();
  const queryKey = ['profile', path];
  const query = useQuery({
    queryKey,
    queryFn: () =>
      unwrap(api.GET(PROFILE_API, { params: { path } })).catch((error: ApiError) => {
        if (error.status !== 404) throw error;
        return null;
      }),
  });
  const [edit, setEdit] = useState<{ before: Attributes; after: Attributes }>();
  const save = useWrite(
    (attributes: Attributes) => unwrap(api.PATCH(PROFILE_API, { params: { path }, body: { attributes } })),
    {
      onSuccess: (saved) => {
        client.setQueryData(queryKey, saved);
        setEdit(undefined);
      },
    },
  );
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    if (!focusUnreadable(event.currentTarget) && edit) save.mutate(changesOf(edit.before, edit.after));
  };
  const remove = async (): Promise<void> => {
    await unwrap(api.DELETE(PROFILE_API, { params: { path } }));
    await setUrl({ id: undefined });
    client.removeQueries({ queryKey });
  };
  return (
    <Loaded query={query}>
      {(profile) => (
        <form onSubmit={submit}>
          <Stack gap="sm">
            <Text size="sm" role="status" className="wraps">
              {profile ? (
                <>
                  The profile of <b>{id}</b> was last written <Ago at={profile.updatedAt} />.
                </>
              ) : (
                <>
                  <b>{id}</b> has no profile. Saving attributes creates one.
                </>
              )}
            </Text>
            <ValueField
              label="Attributes"
              type="object"
              minRows={4}
              value={edit?.after ?? profile?.attributes ?? {}}
              onChange={(after) =>
                setEdit({
                  before: edit?.before ?? profile?.attributes ?? {},
                  after: (after ?? {}) as Attributes,
                })
              }
            />
            <ProblemAlert error={save.error} />
            <Group justify="flex-end" gap="xs">
              {profile && (
                <DialogButton label="Delete">
                  {(close) => (
                    <RemovalDialog
                      title={`Delete the profile of ${id}?`}
                      action="Delete profile"
                      remove={remove}
                      onClose={close}
                    >
                      Rules will find its attributes missing.
                    </RemovalDialog>
                  )}
                </DialogButton>
              )}
              <Button type="submit" loading={save.isPending}>
                Save profile
              </Button>
            </Group>
          </Stack>
        </form>
      )}
    </Loaded>
  );
}
