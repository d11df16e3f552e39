export interface Reply {
  status: number;
  etag: string | null;
  /** Undefined when it is not JSON. */
  body: unknown;
}

interface Request {
  method?: 'POST';
  headers?: Record<string, string>;
  body?: string;
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** One route of the server, called one request at a time. */
export class Endpoint {
  readonly url: string;
  readonly #key: string;
  #inFlight: AbortController | undefined;

  constructor({ url, key }: { url: string; key: string }, path: string) {
    this.url = `${url.replace(/\/+$/, '')}${path}`;
    this.#key = key;
  }

  /** Rejects when there is no whole reply in time. */
  async request(request: Request, timeoutMs: number): Promise<Reply> {
    const controller = (this.#inFlight = new AbortController());
    const timer = setTimeout(
      () => controller.abort(new Error(`no answer within ${timeoutMs} ms`)),
      timeoutMs,
    );
    try {
      const response = await fetch(this.url, {
        ...request,
        headers: { ...request.headers, authorization: `Bearer ${this.#key}` },
        // Following a redirect could turn a POST into a GET, or lose the key.
        redirect: 'manual',
        signal: controller.signal,
      });
      return {
        status: response.status,
        etag: response.headers.get('etag'),
        body: parse(await response.text()),
      };
    } finally {
      clearTimeout(timer);
    }
  }

  abort(): void {
    this.#inFlight?.abort(new Error('no answer in time'));
  }
}

/** Says what was wrong with a reply that could not be used. */
export function describeReply({ status, body }: Reply): string {
  const detail = (body as { detail?: unknown } | null | undefined)?.detail;
  if (typeof detail === 'string') return `status ${status}, ${JSON.stringify(detail)}`;
  if (status === 401 || status === 403) return `status ${status}; check that "key" is a server key`;
  if (status < 400 || status === 404)
    return `status ${status}; check that "url" is the Liftgate server's own`;
  return `status ${status}`;
}
