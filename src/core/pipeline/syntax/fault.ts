import { Findings } from '../../language/findings.js';
import { type Diagnostic, renderDiagnostic } from '../../language/index.js';
import { Refusal } from '../../refusal.js';
import type { Place } from '../stages.js';

type Mark = Omit<Diagnostic, 'line' | 'column'>;

class PlacedRefusal extends Refusal {
  constructor(
    readonly marks: readonly Mark[],
    /** Whether the marks are places in a text, rather than in a dataset's formula or one that an operator wrote. */
    readonly isIn: (text: string) => boolean,
  ) {
    super('invalid', marks[0]!.code, marks.map(({ message }) => message).join('\n'));
  }
}

export function faultAt(place: Place & { text?: string }, code: string, message: string): Refusal {
  const { from, to, text: written } = place;
  return new PlacedRefusal([{ severity: 'error', code, message, from, to }], (text) =>
    written === undefined ? to <= text.length : text.slice(from, to) === written,
  );
}

/** The errors among these, of which there must be one. */
export function faultOf(diagnostics: readonly Diagnostic[], source?: string): Refusal {
  return new PlacedRefusal(
    diagnostics.filter(({ severity }) => severity === 'error'),
    (text) => text === (source ?? text),
  );
}

/** A refusal with no place in the text is put at its start. */
export function diagnosticsOf(refusal: Refusal, text: string): Diagnostic[] {
  const findings = new Findings(text);
  if (refusal instanceof PlacedRefusal && refusal.isIn(text))
    for (const mark of refusal.marks) findings.error(mark, mark.code, mark.message, mark.replacement);
  else findings.error({ from: 0, to: 0 }, refusal.code, refusal.message);
  return findings.list();
}

/** The same error, with the lines that it is about in its message if it has a place in the text. */
export function pointedAt<Thrown>(error: Thrown, text: string): Thrown | Refusal {
  if (!(error instanceof PlacedRefusal) || !error.isIn(text)) return error;
  const shown = diagnosticsOf(error, text).map((each) => renderDiagnostic('', text, each));
  return new Refusal('invalid', error.code, shown.join('\n'));
}
