/** How statistics packages, spreadsheets and databases write that a value is missing, in lower case. */
export const missingWords = ['', 'na', 'n/a', '#n/a', '<na>', 'nan', 'null', '\\n'];

/** These could name a variant, but not a number. */
export const missingNumberWords = [...missingWords, 'none', 'nil', '(null)', '(blank)', 'n.a.', '.'];

const truthValues = new Map([
  ...['true', 't', 'yes', 'y', 'wahr', 'vrai', 'verdadero', 'ja', 'oui', '是'].map(
    (word) => [word, 1] as const,
  ),
  ...['false', 'f', 'no', 'n', 'falsch', 'faux', 'falso', 'nein', 'non', '否'].map(
    (word) => [word, 0] as const,
  ),
]);

export function truthValue(text: string): number | undefined {
  return truthValues.get(text.toLowerCase());
}

export function isMissing(text: string): boolean {
  return text.length <= 4 && missingWords.includes(text.toLowerCase());
}

/** Drops padding, the quotes that padding hid from the parser, and the `="007"` that guards leading zeros. */
export function unpadded(cell: string): string {
  const text = cell.trim();
  return text.endsWith('"') ? text.replace(/^=?"([^"]*)"$/, '$1').trim() : text;
}

/** NA is also Namibia, and Nan a name. */
export function isMissingText(text: string): boolean {
  return isMissing(text) && (text === 'NaN' || !/^nan?$/i.test(text));
}
