import type { Diagnostic } from './diagnostic.js';
import { lineBreak } from './findings.js';

/** Of a long line, this many characters are shown on each side of the error's start. */
const REACH = 100;

/** Where, what and what to do, under the line that it is about. `name` is empty for text that is in no file. */
export function renderDiagnostic(name: string, text: string, diagnostic: Diagnostic): string {
  const { severity, code, message, from, to, line, column } = diagnostic;
  const before = Math.min(column - 1, REACH);
  const shown = text
    .slice(from - before, from + REACH)
    .split(lineBreak)[0]!
    .replace(/[\p{Cc}\s]/gu, ' ');
  const marks = '^'.repeat(Math.max(1, Math.min(to - from, shown.length - before)));
  const place = name ? `${name}:${line}:${column}` : `line ${line}, column ${column}`;
  const heading = `${place}  ${code}${severity === 'warning' ? ' (warning)' : ''}`;
  return `${heading}\n  ${shown}\n  ${' '.repeat(before)}${marks} ${message}`;
}
