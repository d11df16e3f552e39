import createClient from 'openapi-fetch';
import type { components, operations, paths } from './schema.gen';

export type Schemas = components['schemas'];

type Json<Message> = Message extends { content: { 'application/json': infer Body } } ? Body : never;

export type Reply<Name extends keyof operations> = Json<
  operations[Name]['responses'][keyof operations[Name]['responses']]
>;
export type Sent<Name extends keyof operations> = Json<operations[Name]['requestBody']>;

export const PROJECT = '/api/v1/projects/{project}';
export const ENVIRONMENT = `${PROJECT}/environments/{environment}` as const;

export const api = createClient<paths>();

/** A refusal by the server or, with the status 0, a request that never reached it. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    readonly problem?: Partial<Schemas['Problem']>,
  ) {
    super(problem?.detail ?? 'The server did not answer. Check that it is running, then try again.');
  }

  get isRefusal(): boolean {
    return this.status >= 400 && this.status < 500;
  }
}

export async function unwrap<Data>(
  call: Promise<{ data?: Data; error?: Schemas['Problem']; response: Response }>,
): Promise<Data> {
  const { data, error, response } = await call.catch(() => {
    throw new ApiError(0);
  });
  if (!response.ok) throw new ApiError(response.status, error);
  return data as Data;
}
