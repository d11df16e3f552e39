import { useMutation, type UseMutationResult, useQueryClient } from '@tanstack/react-query';
import type { ApiError } from './client';

export type Write<Input = void, Output = unknown> = UseMutationResult<Output, ApiError, Input>;

interface Reactions<Output> {
  /** Runs before the reload, so that a page can leave what it has just deleted. */
  onSuccess?: (output: Output) => unknown;
  onError?: (error: ApiError) => unknown;
}

/** Changes something on the server, then reloads whatever is on screen. */
export function useWrite<Output, Input = void>(
  write: (input: Input) => Promise<Output>,
  { onSuccess, onError }: Reactions<Output> = {},
): Write<Input, Output> {
  const client = useQueryClient();
  return useMutation({
    mutationFn: write,
    onError,
    onSuccess: async (output) => {
      await onSuccess?.(output);
      void client.invalidateQueries();
    },
  });
}
