import { Stack } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { type ReactNode, useMemo } from 'react';
import CodeEditor, { type EditorProps } from './code-editor';
import { DiagnosticList, mended } from './diagnostic-list';
import { compileExpression, type Scope } from './language';
import { useVocabulary, type Vocabulary } from './vocabulary';

export interface ConditionProps extends Pick<EditorProps, 'vocabulary' | 'autoFocus'> {
  label: string;
  unit: string;
  value: string;
  hint: string;
  onChange: (text: string) => void;
}

function scopeOf(
  { attributes, segments, decisions, experiments, timeZone }: Vocabulary,
  unit: string,
): Scope {
  return {
    attributes: new Map(attributes.map((attribute) => [attribute.key, attribute])),
    segments: new Set(segments),
    decisions: new Map(decisions.map(({ key, type }) => [key, type])),
    experiments: new Map(experiments.map(({ key, type }) => [key, type])),
    units: new Set(['userId', 'anonymousId', unit]),
    required: new Set(),
    timeZone,
  };
}

/** Checks as you type, with the server's own checker. */
export default function ConditionEditor({ unit, ...editor }: ConditionProps): ReactNode {
  const vocabulary = useVocabulary(editor.vocabulary);
  const [text] = useDebouncedValue(editor.value, 300);
  const diagnostics = useMemo(
    () =>
      vocabulary && text.trim()
        ? compileExpression(text, scopeOf(vocabulary, unit), 'boolean').diagnostics
        : [],
    [text, vocabulary, unit],
  );
  const isOutdated = text !== editor.value;
  return (
    <Stack gap="xs" my={5}>
      <CodeEditor {...editor} top="Expression" diagnostics={isOutdated ? undefined : diagnostics} />
      <DiagnosticList
        diagnostics={diagnostics}
        placeOf={() => null}
        isOutdated={isOutdated}
        onFix={(diagnostic) => editor.onChange(mended(text, diagnostic))}
      />
    </Stack>
  );
}
