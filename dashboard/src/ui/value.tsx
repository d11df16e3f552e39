import { Code } from '@mantine/core';
import type { ReactNode } from 'react';

const LONGEST = 300;

/** As JSON, so that the text "1" and the number 1 look different. */
export function Value({ of }: { of: unknown }): ReactNode {
  const text = JSON.stringify(of ?? null);
  return <Code className="wraps">{text.length > LONGEST ? `${text.slice(0, LONGEST)}…` : text}</Code>;
}
