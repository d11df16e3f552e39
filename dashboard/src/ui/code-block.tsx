import { Box, Button, Code, Text } from '@mantine/core';
import { useClipboard } from '@mantine/hooks';
import { Check, Copy } from 'lucide-react';
import type { ReactNode } from 'react';

export function CodeBlock({ label, code }: { label: string; code: string }): ReactNode {
  const { copy, copied, error } = useClipboard();
  return (
    <Box pos="relative">
      <Code block tabIndex={0} role="group" aria-label={label} className="code-block">
        {code.split(/^(\/\/.*)$/m).map((part, at) => (
          <Text key={at} span inherit c={part.startsWith('//') ? 'dimmed' : undefined}>
            {part}
          </Text>
        ))}
      </Code>
      <Button
        pos="absolute"
        top={10}
        right={10}
        size="xs"
        variant="default"
        leftSection={copied ? <Check size={14} /> : <Copy size={14} />}
        onClick={() => copy(code)}
      >
        {error ? 'Select it to copy' : copied ? 'Copied' : 'Copy'}
      </Button>
    </Box>
  );
}
