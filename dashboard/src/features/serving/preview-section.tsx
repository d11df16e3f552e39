import { Anchor, Button, CopyButton, Group, Text, TextInput } from '@mantine/core';
import { useLocalStorage } from '@mantine/hooks';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api, type Schemas, unwrap } from '../../api/client';
import { Loaded } from '../../ui/loaded';
import { Section } from '../../ui/page';
import { EXPERIMENT_API, useExperiment, useExperimentPath } from '../experiments/experiments';

function usePreviews(): UseQueryResult<Schemas['PreviewLinks']> {
  const path = useExperimentPath();
  const { version } = useExperiment();
  return useQuery({
    queryKey: ['previews', path, version],
    queryFn: () => unwrap(api.GET(`${EXPERIMENT_API}/previews`, { params: { path } })),
  });
}

function linkTo(page: string, token: string): string {
  const url = new URL(page);
  url.searchParams.set('liftgate-preview', token);
  return url.href;
}

export function PreviewSection(): ReactNode {
  const { project, environment } = useExperimentPath();
  const previews = usePreviews();
  const [typed, setTyped] = useLocalStorage({
    key: `preview-page:${project}/${environment}`,
    defaultValue: '',
  });
  const page = typed.trim();
  const isAddress = /^https?:\/\//i.test(page) && URL.canParse(page);
  return (
    <Section
      title="Preview a variant"
      lead="A link makes your page show one variant in one tab, even before the start. That tab logs nothing. Anyone who has the link can use it for seven days."
    >
      <Loaded query={previews}>
        {({ tokens }) =>
          tokens.length === 0 ? (
            <Text size="sm">
              Links work only where a browser may ask. Edit the experiment and make it public.
            </Text>
          ) : (
            <>
              <TextInput
                label="Your page's address"
                description="The page needs the Browser or React code above."
                placeholder="https://shop.example.com/cart"
                value={typed}
                error={page && !isAddress && 'Give a whole address, starting with https:// or http://'}
                onChange={({ target }) => setTyped(target.value)}
              />
              {isAddress &&
                tokens.map(({ variant, token }) => (
                  <Group key={variant} gap="sm">
                    <CopyButton value={linkTo(page, token)}>
                      {({ copy, copied }) => (
                        <Button
                          size="xs"
                          variant="default"
                          aria-label={`Copy the link for ${variant}`}
                          onClick={copy}
                        >
                          {copied ? 'Copied' : 'Copy'}
                        </Button>
                      )}
                    </CopyButton>
                    <Anchor size="sm" href={linkTo(page, token)} target="_blank" rel="noreferrer">
                      Preview {variant}
                    </Anchor>
                  </Group>
                ))}
            </>
          )
        }
      </Loaded>
    </Section>
  );
}
