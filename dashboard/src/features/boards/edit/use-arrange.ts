import { useMutation, useQueryClient } from '@tanstack/react-query';
import type { Write } from '../../../api/use-write';
import { useScope } from '../../team/scope';
import { type Board, boardQuery, saveBoard, type Tile } from '../boards';

/** Shows new tiles at once, and saves one arrangement after another, each on the version that the last one made. */
export function useArrange(key: string): Write<Tile[], Board> {
  const { path } = useScope();
  const client = useQueryClient();
  const { queryKey } = boardQuery(path, key);
  const change = (fields: Partial<Board>): unknown =>
    client.setQueryData(queryKey, (board) => board && { ...board, ...fields });
  return useMutation({
    scope: { id: `arrange ${key}` },
    mutationFn: (tiles) => saveBoard(path, { ...client.getQueryData(queryKey)!, tiles }),
    onMutate: (tiles) => {
      void client.cancelQueries({ queryKey });
      // A new tile can be asked for its rows only once it is stored.
      const stored = client.getQueryData(queryKey)?.tiles ?? [];
      if (tiles.every((tile) => stored.some((known) => known.key === tile.key))) change({ tiles });
    },
    onSuccess: (saved) => change(client.isMutating() > 1 ? { version: saved.version } : saved),
    onError: () => client.invalidateQueries({ queryKey }),
  });
}
