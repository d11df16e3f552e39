'use client';

export { useDecision, useLiftgate, useReady } from './hooks.js';
export { LiftgateProvider, type LiftgateProviderProps } from './provider.js';
