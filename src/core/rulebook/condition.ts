import type { Expression } from '#evaluator';
import { compileExpression, renderDiagnostic, type Scope } from '../language/index.js';
import { invalidInput } from '../validate.js';

/** Compiles the condition in a definition's `field`, or refuses it with all its errors. */
export function compileCondition(field: string, text: string | null, scope: Scope): Expression | null {
  if (text === null) return null;
  const { expression, diagnostics } = compileExpression(text, scope, 'boolean');
  if (expression) return expression;
  throw invalidInput(
    diagnostics
      .filter(({ severity }) => severity === 'error')
      .map((diagnostic) => ({ path: [field], message: renderDiagnostic('', text, diagnostic) })),
  );
}
