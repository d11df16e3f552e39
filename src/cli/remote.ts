import { Readable } from 'node:stream';
import { Command } from 'commander';
import { type Fault, Refusal } from '../core/refusal.js';

export interface RemoteOptions {
  project: string;
  env: string;
  json?: boolean;
}

export function serverUrl(): string {
  return (process.env.LIFTGATE_URL || 'http://127.0.0.1:4400').replace(/\/+$/, '');
}

/** A command that talks to the server at LIFTGATE_URL. */
export function remoteCommand(name: string): Command {
  return new Command(name)
    .option('--project <key>', 'the project', 'default')
    .option('--env <key>', 'the environment', 'production')
    .option('--json', 'print JSON')
    .addHelpText('after', '\nReads LIFTGATE_URL (default http://127.0.0.1:4400) and LIFTGATE_TOKEN.');
}

/** Calls a route of the environment in the management API. A body that is a stream is uploaded, and any other is JSON. */
export async function call<Result>(
  options: RemoteOptions,
  method: string,
  path: string,
  body?: unknown,
): Promise<Result> {
  const response = await respond(options, method, path, body);
  return (response.status === 204 ? undefined : await response.json()) as Result;
}

/** Like `call`, but leaves the body to be read. It may be a file. */
export async function respond(
  { project, env }: RemoteOptions,
  method: string,
  path: string,
  body?: unknown,
): Promise<Response> {
  const server = serverUrl();
  const token = process.env.LIFTGATE_TOKEN?.trim();
  if (!token) {
    throw new Refusal(
      'unauthenticated',
      'token-missing',
      "Set LIFTGATE_TOKEN to an API token from the dashboard's settings, or to the server's LIFTGATE_ADMIN_TOKEN.",
    );
  }
  const url = `${server}/api/v1/projects/${encodeURIComponent(project)}/environments/${encodeURIComponent(env)}/${path}`;
  const isUpload = body instanceof Readable;
  const response = await fetch(url, {
    method,
    headers: {
      authorization: `Bearer ${token}`,
      ...(body !== undefined && {
        'content-type': isUpload ? 'application/octet-stream' : 'application/json',
      }),
    },
    // To follow a redirect, fetch would keep the whole upload in memory.
    ...(isUpload ? { body, duplex: 'half', redirect: 'error' } : { body: JSON.stringify(body) }),
  }).catch((error: Error) => {
    const { message } = error.cause instanceof Error ? error.cause : error;
    throw new Refusal(
      'unavailable',
      'unreachable',
      `Cannot reach ${server} (${message}). Start the server, or set LIFTGATE_URL.`,
    );
  });

  const type = response.headers.get('content-type') ?? '';
  const isFile = response.headers.has('content-disposition');
  if (response.status === 204 || (response.ok && (type.includes('json') || isFile))) return response;
  if (!type.includes('problem+json')) {
    throw new Refusal(
      'unavailable',
      'not-liftgate',
      `${server} answered ${response.status}, but not as Liftgate does. Check LIFTGATE_URL.`,
    );
  }
  const problem = (await response.json()) as { code: string; detail: string; faults?: Fault[] };
  throw new Refusal('invalid', problem.code, problem.detail, problem.faults);
}
