import { Badge, Grid, Group, NavLink, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api, unwrap } from '../../../api/client';
import { useUrlState } from '../../../shell/url-state';
import { CodeBlock } from '../../../ui/code-block';
import { DialogButton } from '../../../ui/dialog-button';
import { ButtonLink } from '../../../ui/links';
import { Loaded } from '../../../ui/loaded';
import { Section } from '../../../ui/page';
import { Ago, Time } from '../../../ui/time';
import { DECISION_API, useDecision, useDecisionPath, versionQuery } from '../decisions';
import { Differences, fieldList } from './differences';
import { RollbackDialog } from './rollback-dialog';

export function HistoryTab(): ReactNode {
  const { version: live } = useDecision();
  const [{ version = live }] = useUrlState();
  if (live === 0)
    return <Section title="No versions yet" lead="Each publishing adds one, which never changes." />;
  return (
    <Grid gap="lg">
      <Grid.Col span={{ base: 12, md: 4 }}>
        <Versions shown={version} />
      </Grid.Col>
      <Grid.Col span={{ base: 12, md: 8 }}>
        <Version number={version} />
      </Grid.Col>
    </Grid>
  );
}

function Versions({ shown }: { shown: number }): ReactNode {
  const path = useDecisionPath();
  const { version: live } = useDecision();
  const [url, setUrl] = useUrlState();
  const query = { before: url.before };
  const versions = useQuery({
    queryKey: ['versions', path, query, live],
    queryFn: () => unwrap(api.GET(`${DECISION_API}/versions`, { params: { path, query } })),
  });
  return (
    <Section title="Versions">
      <Loaded query={versions}>
        {(rows) => (
          <Stack gap={2} className="version-list">
            {rows.map(({ version, author, at, note, fields }) => (
              <NavLink
                key={version}
                component="button"
                active={version === shown}
                aria-current={version === shown}
                label={
                  <Group gap="xs">
                    <b>Version {version}</b>
                    {version === live && <Badge color="teal">Live</Badge>}
                  </Group>
                }
                description={
                  <>
                    {author}, <Ago at={at} />
                    <Text span inherit lineClamp={2}>
                      {note ??
                        (version === 1
                          ? 'The first version'
                          : fields.length > 0 && `Changed the ${fieldList(fields)}`)}
                    </Text>
                  </>
                }
                onClick={() => void setUrl({ version })}
              />
            ))}
            {(rows.at(-1)?.version ?? 1) > 1 && (
              <ButtonLink to="." search={{ ...url, before: rows.at(-1)?.version }} variant="default" mt="xs">
                Older versions
              </ButtonLink>
            )}
          </Stack>
        )}
      </Loaded>
    </Section>
  );
}

function Version({ number }: { number: number }): ReactNode {
  const { version: live } = useDecision();
  return (
    <Loaded query={useQuery(versionQuery(useDecisionPath(), number))} height={240}>
      {(version) => (
        <Section
          title={`Version ${number}`}
          lead={
            <>
              Published by {version.author} on <Time at={version.at} />.
              {number > 1 && ` Compared with version ${number - 1}.`}
            </>
          }
          actions={
            number !== live && (
              <DialogButton label="Roll back to this" size="xs">
                {(close) => <RollbackDialog to={version} onClose={close} />}
              </DialogButton>
            )
          }
        >
          {version.note && <Text size="sm">“{version.note}”</Text>}
          <Differences of={version.differences} />
          {number > 1 && version.content.rules && (
            <details>
              <Text component="summary" size="sm" mb="xs">
                Its rules in full
              </Text>
              <CodeBlock label="Rules in full" code={version.content.rules} />
            </details>
          )}
        </Section>
      )}
    </Loaded>
  );
}
