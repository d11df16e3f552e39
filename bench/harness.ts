import { existsSync, readFileSync } from 'node:fs';

export interface Options {
  seed: number;
  /** Multiplies the workload's usual size. */
  scale: number;
}

export interface Contender {
  name: string;
  /** In the measurement's `unit`. */
  figure: number;
  /** Peak resident memory of the process that did the work. */
  peakBytes?: number;
}

export interface Measurement {
  title: string;
  unit: string;
  better: 'lower' | 'higher';
  liftgate: Contender;
  peers: Contender[];
  /** The least acceptable speed, as a multiple of the fastest peer's. */
  target?: number;
}

/** Runs Liftgate beside its peers, and throws if their answers differ. */
export type Workload = (options: Options) => Promise<Measurement[]>;

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? NaN;
}

export function progress(message: string): void {
  console.error(`  ${message}`);
}

/** The most memory that a running process has held. Only Linux tells. */
export function peakBytesOf(pid: number | undefined): number | undefined {
  const status = `/proc/${pid}/status`;
  return existsSync(status)
    ? Number(/VmHWM:\s*(\d+)/.exec(readFileSync(status, 'utf8'))?.[1]) * 1024
    : undefined;
}
