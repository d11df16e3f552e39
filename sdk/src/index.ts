export { createClient, type Client, type Status } from './client/client.js';
export type { ClientOptions } from './client/options.js';
export { LiftgateError, type ErrorCode } from './error.js';
export * from './evaluator/index.js';
export type { DecideRemote, RemoteAnswer } from './client/remote.js';
