import { Refusal } from '../../core/refusal.js';

export interface Job {
  module: string;
  input: unknown;
}

/** A thrown refusal would arrive as a plain error. */
export type Report = { result: unknown } | { refusal: ConstructorParameters<typeof Refusal> };

export default async function work({ module, input }: Job): Promise<Report> {
  const { default: task } = (await import(module)) as { default: (input: unknown) => unknown };
  try {
    return { result: await task(input) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { refusal: [error.kind, error.code, error.message, error.faults] };
  }
}
