import type { FormErrors } from '@mantine/form';
import { useEffect, useReducer } from 'react';
import type { ApiError } from '../api/client';
import { focusUnreadable } from './value-field';

/** The server's faults by field. A form's fields are named as the API's are. */
export function faultsOf({ problem, message }: ApiError): FormErrors {
  if (problem?.code === 'key-taken') return { key: message };
  return Object.fromEntries(problem?.faults?.map((fault) => [fault.path, fault.message]) ?? []);
}

export function required(message: string): (value: string | number) => string | null {
  return (value) => (String(value).trim() === '' ? message : null);
}

/** Gives a function that focuses the first faulty field, after the render that marks it. */
export function useFaultFocus(): () => void {
  const [requests, request] = useReducer((count: number) => count + 1, 0);
  useEffect(() => {
    if (requests > 0) focusUnreadable(document.querySelector('[role=dialog]') ?? document.body);
  }, [requests]);
  return request;
}
