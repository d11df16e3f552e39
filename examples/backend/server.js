import { createServer } from 'node:http';
import { createClient } from '@liftgate/sdk';

const liftgate = await createClient({
  url: process.env.LIFTGATE_URL ?? 'http://127.0.0.1:4400',
  key: process.env.LIFTGATE_KEY,
});

const routes = {
  'GET /offer': async (context) => {
    // The rules read a credit score that only Liftgate holds. Without an answer in time, nothing is offered.
    const { value: limit, reason } = await liftgate.decideRemote('loan-limit', context, 0);
    if (limit === 0) return { limit, reason };
    // Asked only now, so that only those who see a headline count in its experiment.
    const { value: headline } = liftgate.decide('loan-headline', context, 'Apply for a loan');
    return { limit, reason, headline };
  },
  'POST /applications': ({ userId }) => {
    liftgate.track('application', { userId });
    return { received: true };
  },
};

const server = createServer(async (request, response) => {
  const [path, search] = request.url.split('?');
  const query = new URLSearchParams(search);
  const route = routes[`${request.method} ${path}`];
  // A real backend takes the user from its session.
  const body = await route?.({ userId: query.get('user'), country: query.get('country') });
  response.writeHead(route ? 200 : 404, { 'content-type': 'application/json', 'cache-control': 'no-store' });
  response.end(JSON.stringify(body ?? { routes: Object.keys(routes) }));
});

server.listen(process.env.PORT ?? 3001, '127.0.0.1', () => {
  console.log(`Listening on http://127.0.0.1:${server.address().port}`);
});

// A signal would otherwise end the process with events still queued.
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => server.close(() => liftgate.close()));
