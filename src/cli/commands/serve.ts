import { Command } from 'commander';

interface Options {
  port?: string;
  host?: string;
  data?: string;
  demo?: boolean;
  json?: boolean;
}

export const serveCommand = new Command('serve')
  .description('serve the API and the dashboard')
  .option('--port <number>', 'port to listen on (default: 4400)')
  .option('--host <address>', 'address to listen on (default: 127.0.0.1)')
  .option('--data <folder>', 'where to keep data (default: .liftgate)')
  .option('--demo', 'add a project with simulated traffic, once')
  .option('--json', 'print the addresses as JSON')
  .action(async ({ port, host, data, demo, json }: Options) => {
    const { Settings } = await import('../../infra/config/settings.js');
    const { env } = process;
    const settings = new Settings(
      {
        ...env,
        LIFTGATE_PORT: port ?? env.LIFTGATE_PORT,
        LIFTGATE_HOST: host ?? env.LIFTGATE_HOST,
        LIFTGATE_DATA: data ?? env.LIFTGATE_DATA,
      },
      demo,
    );
    if (!json) console.log(`Starting Liftgate with its data in ${settings.dataFolder}`);
    const { startServer } = await import('../server/start-server.js');
    const server = await startServer(settings);
    const stopping = new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));

    const { url, setupUrl } = server;
    if (json) console.log(JSON.stringify({ url, setupUrl }));
    else console.log(`\nLiftgate is serving at ${url}\n`);
    if (!json && setupUrl) console.log(`Open this one-time link to create the owner:\n\n  ${setupUrl}\n`);

    await stopping;
    await server.close();
  });
