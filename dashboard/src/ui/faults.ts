import type { FormErrors } from '@mantine/form';
import type { ApiError } from '../api/client';

/** The server's faults by field. A form's fields are named as the API's are. */
export function faultsOf({ problem, message }: ApiError): FormErrors {
  if (problem?.code === 'key-taken') return { key: message };
  return Object.fromEntries(problem?.faults?.map((fault) => [fault.path, fault.message]) ?? []);
}

export function required(message: string): (value: string | number) => string | null {
  return (value) => (String(value).trim() === '' ? message : null);
}
