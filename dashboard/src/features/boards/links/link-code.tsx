import { Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { CodeBlock } from '../../../ui/code-block';
import type { Link } from './link-form';

function signing({ id, viewer }: Link): string {
  const read = viewer?.filters.flatMap(({ condition }) => condition.match(/(?<=\bviewer\.)\w+/g) ?? []) ?? [];
  const open = [...new Set(read)].filter((name) => !Object.hasOwn(viewer?.attributes ?? {}, name));
  const attributes = open.map((name) => `${name}: user.${name}`).join(', ');
  return `import { createHash } from 'node:crypto';
import jwt from 'jsonwebtoken';

const secret = createHash('sha256').update(serverKey).digest('hex');
const claims = { link: '${id}'${attributes && `, attributes: { ${attributes} }`} };
const token = jwt.sign(claims, secret, { expiresIn: '10m' });
const src = \`${location.origin}/embed#\${token}\`;`;
}

/** How to open a link. Its secret is known only just after it is made. */
export function LinkCode({ link }: { link: Link }): ReactNode {
  const url = `${location.origin}/embed#${link.token}`;
  if (!link.signed && !link.token) return null;
  return (
    <Stack gap="xs">
      <Text size="sm" fw={600}>
        {link.signed
          ? `Sign a token for ${link.name} in your backend, with a server key.`
          : 'Copy the link now. It is not shown again.'}
      </Text>
      {link.signed ? (
        <CodeBlock label="Signing code" code={signing(link)} />
      ) : (
        <>
          <CodeBlock label="Address" code={url} />
          <CodeBlock
            label="Embed code"
            code={`<iframe src="${url}" title="Report" width="100%" height="640" style="border: 0"></iframe>`}
          />
        </>
      )}
    </Stack>
  );
}
