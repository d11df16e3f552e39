import { parseJson, type Reply } from '../endpoint.js';
import { explain } from '../error.js';
import type { Settings } from './options.js';

/** Resolves to the reply, or to why there was none. Without headers, the browser sends no preflight. */
export async function post(
  { url, requestTimeoutMs }: Settings,
  path: string,
  request: RequestInit,
): Promise<Reply | string> {
  try {
    const response = await fetch(url.replace(/\/+$/, '') + path, {
      ...request,
      method: 'POST',
      signal: AbortSignal.timeout(requestTimeoutMs),
    });
    const { status, headers } = response;
    return { status, etag: headers.get('etag'), body: parseJson(await response.text()) };
  } catch (error) {
    return explain(error);
  }
}
