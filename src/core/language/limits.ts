export const limits = {
  characters: 1_000_000,
  /** Of operators, calls, brackets and lets within each other. A chain of `else if`, `and` or `or` is one level. */
  depth: 100,
  lets: 500,
  /** In one list or object, once the lets in it are filled in. */
  builtItems: 100_000,
  patternCharacters: 1000,
  patternStates: 2000,
  /** The states and character ranges of all the patterns in one text. */
  patternParts: 200_000,
  diagnostics: 100,
} as const;
