export const profileLimits = { characters: 65_536, levels: 16, idCharacters: 65_536 } as const;

export function tooLarge(attributes: object): string | undefined {
  const { length } = JSON.stringify(attributes);
  return length > profileLimits.characters
    ? `The profile would have ${length} characters of JSON and the limit is ${profileLimits.characters}. Keep only what rules read.`
    : undefined;
}

function exceeds(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((inner) => exceeds(inner, levels - 1));
}

export function tooDeep(attributes: object): string | undefined {
  return exceeds(attributes, profileLimits.levels)
    ? `The profile is nested more than ${profileLimits.levels} levels deep. Flatten it.`
    : undefined;
}

export function idTooLong(id: string): string | undefined {
  return id.length > profileLimits.idCharacters
    ? `An id has at most ${profileLimits.idCharacters} characters.`
    : undefined;
}
