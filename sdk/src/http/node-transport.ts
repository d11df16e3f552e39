import { nodeModule } from '../runtime.js';
import type { Transport } from './transport.js';

/** Unlike `fetch`, it can hold a connection open without keeping the process alive. */
export const nodeTransport: Transport = ({ url, headers, body, background }, { onHead, onText }) => {
  const { request } = nodeModule(url.startsWith('https:') ? 'node:https' : 'node:http');
  const outgoing = request(url, { method: body === undefined ? 'GET' : 'POST', headers });
  if (background) outgoing.on('socket', (socket) => socket.unref());
  const done = new Promise<void>((resolve, reject) => {
    outgoing.on('error', reject).on('response', (response) => {
      response.setEncoding('utf8').on('data', onText).on('end', resolve).on('error', reject);
      onHead({ status: response.statusCode!, etag: response.headers.etag ?? null });
    });
  });
  outgoing.end(body);
  return { done, abort: () => outgoing.destroy() };
};
