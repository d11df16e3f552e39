import type { z } from 'zod';
import { type Fault, Refusal } from './refusal.js';

interface Issue {
  readonly message: string;
  readonly path?: readonly (PropertyKey | { readonly key: PropertyKey })[] | undefined;
}

const MOST_FAULTS = 20;

export function invalidInput(issues: readonly Issue[]): Refusal {
  const faults = issues.slice(0, MOST_FAULTS).map(({ message, path = [] }): Fault => ({
    path: path.map((step) => String(typeof step === 'object' ? step.key : step)).join('.'),
    message,
  }));
  const lines = faults.map(({ path, message }) => (path ? `${path}: ${message}` : message));
  return new Refusal('invalid', 'invalid-input', lines.join('\n'), faults);
}

export function refuseFaults(faults: readonly Fault[]): void {
  if (faults.length > 0) throw invalidInput(faults.map(({ path, message }) => ({ path: [path], message })));
}

export function validate<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  const parsed = schema.safeParse(input);
  if (!parsed.success) throw invalidInput(parsed.error.issues);
  return parsed.data;
}

/** Says which item of a file a refusal is about, keeping its faults' paths true for the whole file. */
export function about(subject: string, path: string, error: unknown): unknown {
  if (!(error instanceof Refusal)) return error;
  const faults = (error.faults ?? [{ path: '', message: error.message }]).map((fault) => ({
    path: fault.path ? `${path}.${fault.path}` : path,
    message: fault.message,
  }));
  return new Refusal(error.kind, error.code, `${subject}: ${error.message}`, faults);
}
