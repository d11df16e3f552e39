/** What programs write when they have no id. Many people share each, so it names nobody. */
export const placeholderIds: readonly string[] = [
  ...['undefined', 'null', 'NULL', 'None', 'nil', '<nil>', '(null)', 'NaN', 'true', 'false'],
  ...['[object Object]', '[object Promise]', 'anonymous', 'guest', 'unknown'],
  '00000000-0000-0000-0000-000000000000',
];
