import { Button, SegmentedControl } from '@mantine/core';
import type { ReactNode } from 'react';
import { useUrlState } from '../../../shell/url-state';
import { Section } from '../../../ui/page';
import { DiagnosticList, mended } from '../../rules/diagnostic-list';
import { formatRules } from '../../rules/language';
import { RuleEditor } from '../../rules/rule-editor';
import { useWorkingCopy } from '../change/working-copy';
import { RuleForm } from '../form/rule-form';
import { branchAt } from '../form/outline';
import type { Check } from './check';
import { ImportButton } from './import-button';
import { verdictOf } from './verdict';

export function TextSection({ check }: { check: Check | undefined }): ReactNode {
  const { content, change } = useWorkingCopy();
  const [{ view }, setUrl] = useUrlState();
  const text = content.rules ?? '';
  const checked = check?.content.rules ?? '';
  const isOutdated = checked !== text;
  const write = (rules: string): void => change({ rules });
  return (
    <Section
      title="Rules"
      lead={verdictOf(check)}
      actions={
        <>
          {view !== 'form' && (
            <Button size="xs" variant="default" onClick={() => write(formatRules(text) ?? text)}>
              Format
            </Button>
          )}
          <ImportButton />
          <SegmentedControl
            aria-label="Edit as"
            size="xs"
            value={view ?? 'text'}
            data={[
              { value: 'text', label: 'Text' },
              { value: 'form', label: 'Form' },
            ]}
            onChange={(value) => void setUrl({ view: value === 'form' ? value : undefined })}
          />
        </>
      }
    >
      {view === 'form' ? (
        <RuleForm text={text} onChange={write} />
      ) : (
        <RuleEditor
          label="Rules"
          top="Rules"
          value={text}
          hint={'if country == "DE" then "local" else "standard"'}
          diagnostics={isOutdated ? undefined : check?.diagnostics}
          onChange={write}
        />
      )}
      <DiagnosticList
        diagnostics={check?.diagnostics ?? []}
        placeOf={({ line, from }) => <b>{view === 'form' ? branchAt(checked, from) : `Line ${line}`}:</b>}
        isOutdated={isOutdated}
        onFix={(diagnostic) => write(mended(text, diagnostic))}
      />
    </Section>
  );
}
