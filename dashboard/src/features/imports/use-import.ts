import { useState } from 'react';
import { api, ApiError, ENVIRONMENT, type Schemas, unwrap } from '../../api/client';
import { useWrite, type Write } from '../../api/use-write';
import { useScope } from '../team/scope';

export type Import = Schemas['Import'];
export type Outcome = NonNullable<Import['outcome']>;

export interface Upload {
  query: { name: string; id?: string; encoding?: string };
  /** The options that make the client send a file as it is. */
  request: { body: string; bodySerializer: () => File; headers: Record<string, string> };
}

/** Follows an import to its end. The progress is null while the file is on its way. */
export function useImport(
  start: (upload: Upload) => Promise<Import>,
): [Write<{ file: File; id?: string; encoding?: string }, Outcome>, number | null] {
  const { path } = useScope();
  const [progress, setProgress] = useState<number | null>(null);
  const write = useWrite(async ({ file, ...options }: { file: File; id?: string; encoding?: string }) => {
    setProgress(null);
    let state = await start({
      query: { name: file.name.slice(-200), ...options },
      request: {
        body: '',
        bodySerializer: () => file,
        headers: { 'content-type': 'application/octet-stream' },
      },
    });
    while (state.status === 'running') {
      setProgress(state.progress);
      state = await unwrap(
        api.GET(`${ENVIRONMENT}/imports/{id}`, { params: { path: { ...path, id: state.id } } }),
      );
    }
    if (!state.outcome) throw new ApiError(400, state.failure ?? undefined);
    return state.outcome;
  });
  return [write, progress];
}
