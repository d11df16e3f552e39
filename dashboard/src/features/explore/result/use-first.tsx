import { Button } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { formatCount } from '../../../ui/figures';

/** The first items, and a button for more of them while there are more. */
export function useFirst<Item>(items: readonly Item[], count: number): [Item[], ReactNode] {
  const [shown, setShown] = useState(count);
  return [
    items.slice(0, shown),
    items.length > shown && (
      <Button variant="subtle" size="compact-sm" mt="xs" w="fit-content" onClick={() => setShown(shown * 4)}>
        Show more of {formatCount(items.length)}
      </Button>
    ),
  ];
}
