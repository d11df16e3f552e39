import { countOf } from '../../../ui/figures';
import type { Check } from './check';

const answers = { boolean: 'true or false', number: 'a number', text: 'text', json: 'JSON' };

export function verdictOf(check: Check | undefined): string {
  if (!check) return 'Checking…';
  const { type, diagnostics } = check;
  const errors = diagnostics.filter(({ severity }) => severity === 'error').length;
  if (errors > 0) return `${countOf(errors, 'error')} to mend.`;
  if (!type) return check.faults[0]?.message ?? 'It has errors.';
  return `It answers ${answers[type]}, and has ${diagnostics.length > 0 ? countOf(diagnostics.length, 'warning') : 'no errors'}.`;
}
