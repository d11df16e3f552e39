import { type RegisteredRouter, useNavigate, useSearch } from '@tanstack/react-router';

type State = ReturnType<typeof useSearch<RegisteredRouter, undefined, false>>;

/** The page's search parameters, and a way to change some of them in place. */
export function useUrlState(): [State, (change: State) => Promise<void>] {
  const navigate = useNavigate();
  return [
    useSearch({ strict: false }),
    (change) =>
      navigate({ to: '.', search: (state) => ({ ...state, ...change }), replace: true, resetScroll: false }),
  ];
}
