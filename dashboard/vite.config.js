import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

const server = { target: `http://127.0.0.1:${process.env.LIFTGATE_PORT ?? 4400}` };

export default defineConfig({
  plugins: [react()],
  server: { host: '127.0.0.1', proxy: { '/api': server, '/v1': server } },
  // The server's content security policy allows no font in a data URL.
  build: {
    rolldownOptions: { input: ['index.html', 'embed.html'] },
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 1000,
  },
});
