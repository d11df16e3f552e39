export { ANONYMOUS_ID_COOKIE, type Bootstrap } from './bootstrap.js';
export type { AssignmentStore } from './client/assignment-store.js';
export {
  createClient,
  type Client,
  type DecideLocally,
  type DecideRemote,
  type Status,
} from './client/client.js';
export { fileStore } from './client/file-store.js';
export type { Update } from './client/live-config.js';
export type { ClientOptions } from './client/options.js';
export type { RemoteAnswer } from './client/remote.js';
export type { ConfigStore } from './client/saved-config.js';
export { LiftgateError, type ErrorCode } from './error.js';
export { createEvaluator } from './evaluator/index.js';
export type * from './evaluator/index.js';
export type { FallbackFor, Key, PublicKey, ValueFor } from './keys.js';
