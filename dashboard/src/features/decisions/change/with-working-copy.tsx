import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useMemo } from 'react';
import { useUrlState } from '../../../shell/url-state';
import { Loaded } from '../../../ui/loaded';
import { type Content, draftQuery, useDecision, useDecisionPath } from '../decisions';
import { useUnsaved } from './unsaved';
import { useSaving } from './use-saving';
import { WorkingCopyContext } from './working-copy';

/** For a decision that was never published and has lost its drafts. */
const blank: Content = {
  ...{
    name: null,
    description: null,
    type: null,
    public: false,
    unit: 'userId',
    salt: null,
    rules: null,
    table: null,
  },
  ...{ required: [], maxProfileAge: null, audited: false, offValue: null, examples: [] },
};

function differing(edit: Partial<Content>, base: Content): Partial<Content> {
  const differs = ([field, value]: [string, unknown]): boolean =>
    field === 'table'
      ? value !== base.table
      : JSON.stringify(value) !== JSON.stringify(base[field as keyof Content]);
  return Object.fromEntries(Object.entries(edit).filter(differs));
}

/** Unsaved edits keep the page on the draft, or the live version, that they were made on. */
export function WithWorkingCopy({ children }: { children: ReactNode }): ReactNode {
  const path = useDecisionPath();
  const { live, version, drafts } = useDecision();
  const [url] = useUrlState();
  const [unsaved, update] = useUnsaved(path);

  const wanted = unsaved ? unsaved.draft?.id : url.draft;
  const listed = drafts.find(({ id }) => id === wanted) ?? (live || unsaved ? undefined : drafts[0]);
  const query = useQuery({
    ...draftQuery(path, { id: 0, revision: 0, ...listed, live: version }),
    enabled: listed !== undefined,
    placeholderData: (previous) => (previous?.id === listed?.id ? previous : undefined),
  });
  const draft = query.data;
  const base = draft?.content ?? live ?? blank;
  const content = useMemo(() => ({ ...base, ...unsaved?.edit }), [base, unsaved?.edit]);
  const save = useSaving([unsaved, update], draft);

  const change = (more: Partial<Content>): void =>
    update((before) => {
      const edit = differing({ ...before?.edit, ...more }, base);
      if (Object.keys(edit).length === 0) return null;
      const seen = before ?? {
        draft: draft && { id: draft.id, revision: draft.revision },
        version: draft?.live ?? version,
      };
      return { ...seen, edit, stamp: Math.random() };
    });
  const revert = (): void => {
    update(() => null);
    save.reset();
  };

  if (listed && !draft)
    return (
      <Loaded query={query} height={320}>
        {() => null}
      </Loaded>
    );
  const stamp = [draft?.live ?? version, draft?.id, draft?.revision, unsaved?.stamp].join('/');
  return (
    <WorkingCopyContext value={{ content, stamp, draft, unsaved, change, revert, save }}>
      {children}
    </WorkingCopyContext>
  );
}
