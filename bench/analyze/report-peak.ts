// Loaded into each timed process, whose peak memory can no longer be read once it has ended.
import { isMainThread } from 'node:worker_threads';
import { peakBytesOf } from '../harness.js';

if (isMainThread) process.on('exit', () => process.stderr.write(String(peakBytesOf(process.pid))));
