import type { Findings, Span } from '../findings.js';

const escapes: Record<string, string> = {
  '"': '"',
  '\\': '\\',
  '/': '/',
  n: '\n',
  r: '\r',
  t: '\t',
  b: '\b',
  f: '\f',
};

/** JSON's escapes are read and any other backslash stands, as does `\b` in a pattern, where it is a word's edge. */
export function textOf(findings: Findings, span: Span, isPattern = false): string {
  const written = findings.text.slice(span.from, span.to);
  if (!written.startsWith('"')) {
    const inner = written.slice(1).replace(/^[“”„]/.test(written) ? /["“”]$/ : /['‘’]$/, '');
    const replacement = JSON.stringify(inner);
    findings.error(span, 'wrong-quotes', 'Put text in straight double quotes.', replacement);
    return inner;
  }
  let isClosed = false;
  const text = written.slice(1).replace(/\\(u[\da-fA-F]{4}|.)|"/g, (whole, escape?: string) => {
    if (escape === undefined) {
      isClosed = true;
      return '';
    }
    if (escape.length > 1) return String.fromCharCode(parseInt(escape.slice(1), 16));
    return isPattern && escape === 'b' ? whole : (escapes[escape] ?? whole);
  });
  if (!isClosed) {
    findings.error(span, 'unclosed-text', 'This text has no closing quote. End it with " on the same line.');
    findings.muteLine(span.from);
  } else if (/[\0\p{Surrogate}]/u.test(text)) {
    findings.error(span, 'invalid-text', 'Remove the NUL or broken Unicode character from this text.');
  } else if (/[\u00a0\u202f\u200b\u2060\ufeff]/.test(written)) {
    const message =
      'This text holds a non-breaking or invisible space, which no plain space equals. Retype it, or write it as an escape such as \\u00a0.';
    const plain = written.replace(/[\u00a0\u202f]/g, ' ').replace(/[\u200b\u2060\ufeff]/g, '');
    findings.warn(span, 'invisible-character', message, plain);
  }
  return text;
}

export function numberOf(findings: Findings, span: Span): number {
  const written = findings.text.slice(span.from, span.to);
  const value = Number(written);
  if (!Number.isFinite(value))
    findings.error(span, 'invalid-number', 'This number is too large. Use a smaller one.');
  else if (/^0\d+$/.test(written)) {
    const message = `A number loses its leading zero. If ${findings.quote(span)} is a code, put it in quotes.`;
    findings.error(span, 'invalid-number', message, `"${written}"`);
  } else if (!Number.isSafeInteger(value) && /^\d+$/.test(written)) {
    const message = `${findings.quote(span)} has too many digits to be held exactly. If it is an id, put it in quotes.`;
    findings.error(span, 'invalid-number', message, `"${written}"`);
  }
  return value;
}

/** Whether a date begins at this number. It would otherwise be read as subtractions or divisions. */
export function refuseDate(findings: Findings, { from }: Span): boolean {
  const [date] =
    /^(\d{4}([-/])\d\d?\2\d\d?|\d\d?([-/])\d\d?\3\d{4})(?![\d.])/.exec(
      findings.text.slice(from, from + 11),
    ) ?? [];
  if (!date) return false;
  const replacement = /^\d{4}-\d\d-\d\d$/.test(date) ? `time("${date}")` : undefined;
  const message = `Write a date as ${replacement ?? 'time("2026-03-01")'}. For a calculation, put spaces around the signs.`;
  findings.error({ from, to: from + date.length }, 'unquoted-date', message, replacement);
  return true;
}
