import { useDebouncedValue } from '@mantine/hooks';

/** The JSON value as it was at the last pause in the typing. */
export function useSettled<Value>(value: Value): Value {
  const [text] = useDebouncedValue(JSON.stringify(value), 350);
  return JSON.parse(text) as Value;
}
