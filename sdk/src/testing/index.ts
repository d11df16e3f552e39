export { createTestBrowserClient, type TestBrowserClient } from './browser-client.js';
export { type Answers, variant } from './fixed-answers.js';
export type { RecordedEvent } from './recorder.js';
export { createTestClient, type TestClient } from './server-client.js';
