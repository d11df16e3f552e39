import type { NextConfig } from 'next';

// The repository around this folder has a lockfile too, which Next would take for the project's.
export default { turbopack: { root: process.cwd() } } satisfies NextConfig;
