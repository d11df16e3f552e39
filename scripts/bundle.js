// The statistics are some 400 small files, which `liftgate analyze` would take longer to load than to read most inputs.
import { build } from 'rolldown';

const file = 'dist/src/cli/analyze/report-worker.js';
await build({ input: file, platform: 'node', output: { file } });
