export { ANONYMOUS_ID_COOKIE, type Bootstrap } from '../bootstrap.js';
export { type ErrorCode, LiftgateError } from '../error.js';
export type { Answer, Code, Context, Exposure, Reason } from '../evaluator/answer.js';
export type { Json } from '../evaluator/json.js';
export { createClient } from './client.js';
export type { Client, Decide, Status } from './interface.js';
export type { ClientOptions } from './options.js';
