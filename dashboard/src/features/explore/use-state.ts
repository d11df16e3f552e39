import { useNavigate, useSearch } from '@tanstack/react-router';
import { SCOPE } from '../team/scope';
import type { ExploreState } from './state';

/** Closes the closer look, which belongs to one result. */
export const unpicked = { pick: undefined, look: undefined, against: undefined };

/** Each change is a step in the browser's history, so Back undoes it. */
export function useExploreState(): [ExploreState, (change: ExploreState) => void] {
  const navigate = useNavigate({ from: `${SCOPE}/explore` as const });
  return [
    useSearch({ from: `/session${SCOPE}/explore` }),
    (change) => void navigate({ search: (state) => ({ ...state, ...change }), resetScroll: false }),
  ];
}
