/** Spreadsheets quote only a cell that holds a tab or a line break, so other quotes are part of the text. */
const cell = /(?:"((?=(?:[^"]|"")*?[\t\n])(?:[^"]|"")*)"|([^\t\n]*))(\t|\n|$)/gy;

/** The rows of cells that a spreadsheet has put on the clipboard. */
export function blockOf(text: string): string[][] {
  const block: string[][] = [[]];
  for (const [, quoted, bare = '', end] of text.replace(/\r\n?/g, '\n').replace(/\n$/, '').matchAll(cell)) {
    block.at(-1)!.push(quoted?.replaceAll('""', '"') ?? bare);
    if (end === '') break;
    if (end === '\n') block.push([]);
  }
  return block;
}
