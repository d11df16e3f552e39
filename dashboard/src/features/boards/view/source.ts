import { api, type Reply, unwrap } from '../../../api/client';
import type { ScopePath } from '../../team/scope';
import { BOARD_API, type Choice } from '../boards';

export type Answer = Reply<'SharedController_run'>;

/** Where a board's figures come from: the team's API, or a link's. */
export interface Source {
  id: unknown;
  timeZone: string;
  refreshSeconds: number;
  query(tile: string, choice: Choice, signal: AbortSignal): Promise<Answer>;
  csv(tile: string, choice: Choice): Promise<Blob>;
  values(
    filter: string,
    asked: { search?: string; range?: Choice['range'] },
    signal: AbortSignal,
  ): Promise<{ values: unknown[] }>;
}

export function teamSource(board: ScopePath & { key: string }, timeZone: string, isLive: boolean): Source {
  return {
    id: board,
    timeZone,
    refreshSeconds: isLive ? 1 : 30,
    query: (tile, body, signal) =>
      unwrap(
        api.POST(`${BOARD_API}/tiles/{tile}/query`, { params: { path: { ...board, tile } }, body, signal }),
      ),
    csv: (tile, body) =>
      unwrap(
        api.POST(`${BOARD_API}/tiles/{tile}/export`, {
          params: { path: { ...board, tile } },
          body,
          parseAs: 'blob',
        }),
      ),
    values: (filter, body, signal) =>
      unwrap(
        api.POST(`${BOARD_API}/filters/{filter}/values`, {
          params: { path: { ...board, filter } },
          body,
          signal,
        }),
      ),
  };
}

export function headersOf(token: string): Record<string, string> {
  return { authorization: `Bearer ${encodeURIComponent(token)}` };
}

export function linkSource(token: string, timeZone: string): Source {
  const headers = headersOf(token);
  return {
    id: token,
    timeZone,
    refreshSeconds: 60,
    query: (tile, body, signal) =>
      unwrap(
        api.POST('/api/v1/shared/tiles/{tile}/query', { params: { path: { tile } }, headers, body, signal }),
      ),
    csv: (tile, body) =>
      unwrap(
        api.POST('/api/v1/shared/tiles/{tile}/export', {
          params: { path: { tile } },
          headers,
          body,
          parseAs: 'blob',
        }),
      ),
    values: (filter, body, signal) =>
      unwrap(
        api.POST('/api/v1/shared/filters/{filter}/values', {
          params: { path: { filter } },
          headers,
          body,
          signal,
        }),
      ),
  };
}
