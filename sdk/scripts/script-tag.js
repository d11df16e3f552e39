// Makes the file for a plain script tag from dist/esm.
import { join } from 'node:path';
import { build } from 'rolldown';

const dist = join(import.meta.dirname, '../dist');
await build({
  input: join(dist, 'esm/browser/script.js'),
  output: { file: join(dist, 'liftgate.min.js'), format: 'iife', name: 'Liftgate', minify: true },
});
