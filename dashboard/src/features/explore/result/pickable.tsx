import type { ReactNode } from 'react';
import { isSelected, type Span, type ViewProps } from './result';

interface Props extends Pick<ViewProps, 'selection' | 'onSelect'> {
  spans: Span[];
  children: ReactNode;
}

/** A button where the result can be looked into, and plain text elsewhere. */
export function Pickable({ spans, selection, onSelect, children }: Props): ReactNode {
  if (!onSelect || spans.length === 0) return children;
  return (
    <button
      type="button"
      className="pickable"
      aria-pressed={isSelected(spans, selection)}
      onClick={() => onSelect(spans)}
    >
      {children}
    </button>
  );
}
