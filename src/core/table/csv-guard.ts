/** Where a spreadsheet may start a cell, whatever separator it assumes, and would go on to read a formula. */
const formula = /(?<=^|[;\t\r\n])(?=[' "]*[=+\-@＝＋－＠])/g;
const guardedFormula = /(?<=^|[;\t\r\n])'(?=[' "]*[=+\-@＝＋－＠])/g;
/** What a spreadsheet would turn into a number or a date, and save differently: 007, 1.10, 2026-03-01. */
const numberLike = /^'*[\d(.][\d.,:/%()eE+-]*$/;
const padded = /^'*\s|\s$/;

function isSafe(cell: string): boolean {
  return cell === '-' || (/^-?[\d.]{1,15}$/.test(cell) && String(Number(cell)) === cell);
}

/** Puts an apostrophe before whatever would not come back from a spreadsheet as it is. */
export function guard(cell: string): string {
  if (isSafe(cell)) return cell;
  const text = cell.replace(formula, "'");
  const isFragile = (numberLike.test(cell) && !cell.includes('..')) || padded.test(cell);
  return isFragile && cell.search(formula) !== 0 ? `'${text}` : text;
}

/** The cell that `guard` turned into this. Any other only loses its padding. */
export function unguard(text: string): string {
  if (!text.includes("'")) return text.trim();
  const bare = text.replace(guardedFormula, '');
  const cell = [bare, bare.slice(1)].find((candidate) => guard(candidate) === text);
  return cell ?? (text === text.trim() ? text : unguard(text.trim()));
}
