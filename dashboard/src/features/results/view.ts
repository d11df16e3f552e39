import { useNavigate, useSearch } from '@tanstack/react-router';
import { EXPERIMENT_PAGE } from '../experiments/experiments';

interface View {
  run?: number;
  /** The open tab of the closer look. */
  look?: string;
  /** The metric that the closer look is about. */
  goal?: string;
  /** The attribute of the breakdown. */
  by?: string;
  /** All the data so far, rather than that of the final look. */
  data?: 'all';
}

/** What the results page shows, kept in its URL. */
export function useView(): [View, (change: View) => void] {
  const view = useSearch({ from: `/session${EXPERIMENT_PAGE}/` });
  const navigate = useNavigate({ from: `${EXPERIMENT_PAGE}/` as const });
  return [view, (change) => void navigate({ search: { ...view, ...change }, resetScroll: false })];
}
