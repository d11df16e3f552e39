import { Providers } from './providers';
import { createRoot } from 'react-dom/client';
import { createQueryClient } from './api/query-client';
import { EmbedPage } from './features/boards/embed/embed-page';
import { oneOf } from './shell/search';

const scheme = oneOf(['light', 'dark'])(new URLSearchParams(location.search).get('theme'));

createRoot(document.getElementById('app')!).render(
  <Providers client={createQueryClient(() => undefined)} scheme={scheme}>
    <EmbedPage />
  </Providers>,
);
