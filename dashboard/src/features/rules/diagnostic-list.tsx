import { Button, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { Remark } from '../../ui/remark';
import type { Diagnostic } from './language';

const LONGEST_SHOWN_FIX = 32;

export function fixLabel(replacement: string): string {
  const text = replacement.trim();
  if (text === '') return 'Remove it';
  return text.length > LONGEST_SHOWN_FIX ? 'Fix it' : `Write ${text}`;
}

export function mended(text: string, { from, to, replacement = '' }: Diagnostic): string {
  return text.slice(0, from) + replacement + text.slice(to);
}

interface Props<Item> {
  diagnostics: readonly Item[];
  placeOf: (diagnostic: Item) => ReactNode;
  /** They were found in an earlier text, where their fixes belong. */
  isOutdated?: boolean;
  onFix: (diagnostic: Item) => void;
}

export function DiagnosticList<Item extends Diagnostic>({
  diagnostics,
  placeOf,
  isOutdated,
  onFix,
}: Props<Item>): ReactNode {
  if (diagnostics.length === 0) return null;
  return (
    <Stack component="ul" aria-label="Problems" gap="xs" className="remarks">
      {diagnostics.map((diagnostic, at) => (
        <Remark
          key={at}
          tone={diagnostic.severity}
          action={
            diagnostic.replacement !== undefined && (
              <Button
                size="compact-xs"
                variant="light"
                disabled={isOutdated}
                onClick={() => onFix(diagnostic)}
              >
                {fixLabel(diagnostic.replacement)}
              </Button>
            )
          }
        >
          {placeOf(diagnostic)} {diagnostic.message}
        </Remark>
      ))}
    </Stack>
  );
}
