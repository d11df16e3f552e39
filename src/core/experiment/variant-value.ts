const MOST_CHARACTERS = 65_536;
const MOST_LEVELS = 32;

/** Why this cannot be a variant's value, if it cannot. */
export function valueFault(value: unknown): string | undefined {
  let level = [value];
  for (let depth = 0; level.length > 0; depth++) {
    if (depth > MOST_LEVELS)
      return `Nest a value at most ${MOST_LEVELS} levels deep`;
    if (
      level.some((item) => typeof item === "number" && !Number.isFinite(item))
    )
      return "Use finite numbers";
    level = level.flatMap((item) =>
      typeof item === "object" && item
        ? (Object.values(item) as unknown[])
        : [],
    );
  }
  return JSON.stringify(value ?? null).length > MOST_CHARACTERS
    ? `Keep a value within ${MOST_CHARACTERS} characters of JSON`
    : undefined;
}
