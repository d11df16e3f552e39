import { createContext, use } from 'react';
import type { Write } from '../../../api/use-write';
import type { Content, Draft } from '../decisions';
import type { Unsaved } from './unsaved';

/** What to do if a colleague has saved the draft meanwhile: refuse, save on top of that, or begin another draft. */
export type Manner = 'careful' | 'on-top' | 'apart';

/** What is being edited: the live version or a draft, with the unsaved edits on top. */
export interface WorkingCopy {
  content: Content;
  /** Differs whenever `content` does, and is cheaper to compare. */
  stamp: string;
  draft: Draft | undefined;
  unsaved: Unsaved | null;
  change: (edit: Partial<Content>) => void;
  revert: () => void;
  save: Write<Manner, Draft>;
}

export const WorkingCopyContext = createContext<WorkingCopy | null>(null);

export function useWorkingCopy(): WorkingCopy {
  const copy = use(WorkingCopyContext);
  if (!copy) throw new Error('useWorkingCopy needs a page under a decision.');
  return copy;
}
