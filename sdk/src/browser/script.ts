// What the file for a script tag puts in the global `Liftgate`.
export { createClient } from './client.js';
export { trackPageViews } from './page-views.js';
export { previewToken } from './preview.js';
