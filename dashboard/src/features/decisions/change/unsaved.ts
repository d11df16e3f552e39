import { useBlocker } from '@tanstack/react-router';
import { useRef, useState } from 'react';
import type { Content, DecisionPath } from '../decisions';

/** Edits that the server does not have yet, and what they were made on. */
export interface Unsaved {
  edit: Partial<Content>;
  draft: { id: number; revision: number } | undefined;
  /** The live version. */
  version: number;
  /** Differs after each edit. */
  stamp: number;
}

type Update = (unsaved: Unsaved | null) => Unsaved | null;

function stored(name: string): Unsaved | null {
  try {
    return JSON.parse(localStorage.getItem(name) ?? 'null') as Unsaved | null;
  } catch {
    return null;
  }
}

function store(name: string, unsaved: Unsaved | null): void {
  try {
    localStorage.removeItem(name);
    if (unsaved) localStorage.setItem(name, JSON.stringify(unsaved));
  } catch {
    // The storage is full, so leaving the page asks first.
  }
}

/** They outlast the page in the browser's storage. */
export function useUnsaved({
  project,
  environment,
  key,
}: DecisionPath): [Unsaved | null, (update: Update) => void] {
  const name = `liftgate.unsaved.${project}/${environment}/${key}`;
  const [unsaved, setUnsaved] = useState(() => stored(name));
  const latest = useRef(unsaved);
  const isAtRisk = (): boolean => latest.current !== null && stored(name)?.stamp !== latest.current.stamp;
  useBlocker({
    shouldBlockFn: ({ next }) =>
      !`${next.pathname}/`.includes(`/${environment}/decisions/${key}/`) &&
      isAtRisk() &&
      !confirm('Leave without saving your changes?'),
    enableBeforeUnload: isAtRisk,
  });
  return [
    unsaved,
    (update) => {
      latest.current = update(latest.current);
      store(name, latest.current);
      setUnsaved(latest.current);
    },
  ];
}
