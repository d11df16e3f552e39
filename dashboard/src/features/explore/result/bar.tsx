import type { ReactNode } from 'react';

interface Props {
  /** Of the full width. */
  share: number;
  /** A fainter bar behind it. */
  behind?: number;
  colour?: string;
}

export function Bar({ share, behind = 0, colour }: Props): ReactNode {
  const widthOf = (part: number): string => `${Math.min(1, Math.abs(part) || 0) * 100}%`;
  return (
    <div className="bar" aria-hidden style={{ color: colour ?? (share < 0 ? '#f76707' : undefined) }}>
      <div style={{ width: widthOf(behind), opacity: 0.18 }} />
      <div style={{ width: widthOf(share) }} />
    </div>
  );
}
