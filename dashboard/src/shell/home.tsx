import { useQuery } from '@tanstack/react-query';
import { Navigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { projectsQuery } from '../features/team/projects';
import { SCOPE } from '../features/team/scope';
import { Loaded } from '../ui/loaded';
import { startingScope } from './last-scope';

export function Home(): ReactNode {
  return (
    <Loaded query={useQuery(projectsQuery)} height={52}>
      {(projects) => {
        const path = startingScope(projects);
        return path ? (
          <Navigate to={`${SCOPE}/experiments`} params={path} replace />
        ) : (
          <Navigate to="/new-project" replace />
        );
      }}
    </Loaded>
  );
}
