/** `expected`, with each number that `actual` matches to six digits replaced by the actual one. */
function forgiving(actual, expected, absolute: number) {
  if (typeof expected === 'number') {
    const tolerance = 1e-6 * Math.abs(expected) + absolute;
    return typeof actual === 'number' && Math.abs(actual - expected) <= tolerance ? actual : expected;
  }
  if (expected === null || typeof expected !== 'object') return expected;
  const entries = Object.entries(expected).map(([key, each]) => [
    key,
    forgiving(actual?.[key], each, absolute),
  ]);
  return Array.isArray(expected) ? entries.map(([, each]) => each) : Object.fromEntries(entries);
}

/** Like `toMatchObject`, to a relative 1e-6. Give `absolute` 0 for p-values, so that a tail rounded to 0 fails. */
export function expectClose(actual, expected, absolute = 1e-12) {
  expect({ value: actual }).toMatchObject({ value: forgiving(actual, expected, absolute) });
}
