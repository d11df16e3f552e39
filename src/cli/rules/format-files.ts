import { formatRules, parseRules, renderDiagnostic } from '../../core/language/index.js';
import { Refusal } from '../../core/refusal.js';
import { readText, writeText } from '../text-file.js';

/** The files that differ from their standard layout. If any does not parse, none is rewritten. */
export function formatFiles(files: readonly string[], rewrites: boolean): string[] {
  const sources = files.map((file) => {
    const text = readText(file);
    const formatted = formatRules(text);
    return { file, text, formatted: text.includes('\r\n') ? formatted?.replaceAll('\n', '\r\n') : formatted };
  });
  const errors = sources.flatMap(({ file, text, formatted }) =>
    formatted ? [] : parseRules(text).diagnostics.map((error) => renderDiagnostic(file, text, error)),
  );
  if (errors.length > 0) throw new Refusal('invalid', 'rules-invalid', errors.join('\n'));
  const changed = sources.filter(({ text, formatted }) => formatted !== text);
  if (rewrites) for (const { file, formatted } of changed) writeText(file, formatted!);
  return changed.map(({ file }) => file);
}
