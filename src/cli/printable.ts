/** Spells out the characters that a terminal would obey, so that users' text stays text. */
export function printable(text: string): string {
  return text.replace(
    /[\p{Cc}\p{Bidi_Control}]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

export function printLines(lines: readonly string[]): void {
  for (const line of lines) console.log(printable(line));
}

export function printJson(value: unknown): void {
  console.log(JSON.stringify(value, null, 2).replace(/[^\n]+/g, printable));
}
