/** Parsed from JSON, as ids arrive in a server: each is flat text that has never been hashed. */
export function uuids(count: number, random: () => number): string[] {
  const hex = (): string =>
    Math.floor(random() * 2 ** 32)
      .toString(16)
      .padStart(8, '0');
  const uuid = (): string =>
    `${hex()}${hex()}${hex()}${hex()}`.replace(/(.{8})(.{4}).(.{3}).(.{3})/, '$1-$2-4$3-8$4-');
  return JSON.parse(JSON.stringify(Array.from({ length: count }, uuid))) as string[];
}
