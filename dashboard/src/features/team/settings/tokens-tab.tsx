import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api, unwrap } from '../../../api/client';
import { useWrite } from '../../../api/use-write';
import { Section } from '../../../ui/page';
import { Credentials } from './credentials';
import { OneFieldForm } from './one-field-form';

export function TokensTab(): ReactNode {
  const tokens = useQuery({ queryKey: ['tokens'], queryFn: () => unwrap(api.GET('/api/v1/tokens')) });
  const create = useWrite((name: string) => unwrap(api.POST('/api/v1/tokens', { body: { name } })));
  return (
    <Section
      title="API tokens"
      lead="A token lets the liftgate command or a script act as you, in every project. Give it to the command as LIFTGATE_TOKEN."
    >
      <OneFieldForm label="Name" placeholder="Deploy pipeline" action="Create token" write={create} />
      <Credentials
        noun="token"
        query={tokens}
        fresh={create.data && { id: create.data.id, secret: create.data.token }}
        revoke={(id) => unwrap(api.DELETE('/api/v1/tokens/{id}', { params: { path: { id } } }))}
      />
    </Section>
  );
}
