import { nodeModule } from '../runtime.js';
import type { Transport } from './transport.js';

/** Unlike `fetch`, it can hold a connection open without keeping the process alive. */
export const nodeTransport: Transport = ({ url, headers, body, background }, { onHead, onText }) => {
  const { request } = nodeModule(url.startsWith('https:') ? 'node:https' : 'node:http');
  let outgoing: ReturnType<typeof request>;
  let mayRepeat = true;

  function attempt(): Promise<void> {
    outgoing = request(url, { method: body === undefined ? 'GET' : 'POST', headers });
    if (background) outgoing.on('socket', (socket) => socket.unref());
    return new Promise<void>((resolve, reject) => {
      outgoing.on('error', (error) => {
        // The other side closes idle connections, and a process that was frozen or busy learns of that only now.
        if (mayRepeat && outgoing.reusedSocket) resolve(attempt());
        else reject(error);
      });
      outgoing.on('response', (response) => {
        mayRepeat = false;
        response.setEncoding('utf8').on('data', onText).on('end', resolve).on('error', reject);
        onHead({ status: response.statusCode!, etag: response.headers.etag ?? null });
      });
      outgoing.end(body);
    });
  }

  function abort(): void {
    mayRepeat = false;
    outgoing.destroy();
  }

  return { done: attempt(), abort };
};
