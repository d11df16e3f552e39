import type { Transport } from './transport.js';

export type Fetch = (url: string, init: RequestInit) => Promise<Response>;

export function fetchTransport(send: Fetch): Transport {
  return ({ url, headers, body }, { onHead, onText }) => {
    const controller = new AbortController();
    const { signal } = controller;

    async function exchange(): Promise<void> {
      const method = body === undefined ? 'GET' : 'POST';
      const response = await send(url, { method, headers, body, redirect: 'manual', signal });
      onHead({ status: response.status, etag: response.headers.get('etag') });
      const reader = response.body?.getReader() as ReadableStreamDefaultReader<Uint8Array> | undefined;
      const decoder = new TextDecoder();
      for (let piece; (piece = await reader?.read())?.value;) {
        onText(decoder.decode(piece.value, { stream: true }));
      }
    }

    return { done: exchange(), abort: () => controller.abort() };
  };
}
