// First, so that the styles of a page come after the common ones.
import { Providers } from './providers';
import { RouterProvider } from '@tanstack/react-router';
import { createRoot } from 'react-dom/client';
import { createQueryClient } from './api/query-client';
import { markSessionExpired } from './features/team/session';
import { router } from './router';

createRoot(document.getElementById('app')!).render(
  <Providers client={createQueryClient(markSessionExpired)}>
    <RouterProvider router={router} />
  </Providers>,
);
