import { queryOptions, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { api, ENVIRONMENT, type Reply, type Sent, unwrap } from '../../api/client';
import { keyFrom } from '../../ui/key-from-name';
import { SCOPE, type ScopePath, useScope } from '../team/scope';

export const BOARD_API = `${ENVIRONMENT}/boards/{key}` as const;
export const BOARD_PAGE = `${SCOPE}/boards/$key` as const;

export type Board = Reply<'BoardsController_get'>;
export type Tile = Board['tiles'][number];
export type Choice = Partial<Sent<'TilesController_run'>>;

export function useBoards(): UseQueryResult<Board[]> {
  const { path } = useScope();
  return useQuery({
    queryKey: ['boards', path],
    queryFn: () => unwrap(api.GET(`${ENVIRONMENT}/boards`, { params: { path } })),
  });
}

export function boardQuery(scope: ScopePath, key: string): ReturnType<typeof queryOptions<Board>> {
  const path = { ...scope, key };
  return queryOptions<Board>({
    queryKey: ['board', path],
    queryFn: () => unwrap(api.GET(BOARD_API, { params: { path } })),
  });
}

export function saveBoard(scope: ScopePath, { key, ...body }: Board): Promise<Board> {
  return unwrap(api.PUT(BOARD_API, { params: { path: { ...scope, key } }, body }));
}

export function createBoard(
  path: ScopePath,
  others: readonly Board[],
  name: string,
  tiles: Tile[] = [],
): Promise<Board> {
  const body = { key: freeKey(name, others, 'board'), name, tiles };
  return unwrap(api.POST(`${ENVIRONMENT}/boards`, { params: { path }, body }));
}

/** A key after the name that none of these has. */
export function freeKey(name: string, taken: readonly { key: string }[], fallback: string): string {
  const stem = keyFrom(name).slice(0, 90) || fallback;
  for (let count = 1; ; count++) {
    const key = count === 1 ? stem : `${stem}-${count}`;
    if (!taken.some((other) => other.key === key)) return key;
  }
}

export function newTile(
  { tiles }: Pick<Board, 'tiles'>,
  fields: Pick<Tile, 'title' | 'pipeline' | 'chart'>,
): Tile {
  const size = fields.chart.kind === 'number' ? { width: 3, height: 2 } : { width: 6, height: 4 };
  return { key: freeKey(fields.title, tiles, 'tile'), ...size, ...fields };
}
