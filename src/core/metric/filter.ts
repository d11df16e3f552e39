import { compileExpression, openScope, renderDiagnostic } from '../language/index.js';
import { columnViews, documentViews, expressionSql, type Locate } from '../language/sql/index.js';
import { fieldText } from '../dataset/field-text.js';
import { parseFormula } from '../pipeline/syntax.js';
import { column, type Expression } from '../query/expression.js';
import { Refusal } from '../refusal.js';

const idColumns = new Map([
  ['userId', 'user_id'],
  ['anonymousId', 'anonymous_id'],
]);

const inEvent: Locate = (attribute) => {
  const [first, ...rest] = attribute.path;
  if ((first === 'properties' || first === 'context') && rest.length > 0)
    return documentViews(column(first), rest);
  const id = rest.length === 0 && idColumns.get(String(first));
  if (id) return columnViews(column(id), 'text');
  throw new Refusal(
    'invalid',
    'not-in-event',
    `${fieldText(attribute.path)} is not part of an event. A filter reads properties.NAME, context.NAME, userId and anonymousId.`,
  );
};

/** The condition on a stored event's row. Throws a Refusal that says what is wrong with the text. */
export function filterSql(text: string): Expression {
  const { expression, diagnostics } = compileExpression(text, openScope, 'boolean');
  // To a rule, `context.locale` is plain `locale`. A formula keeps the two apart.
  if (expression) return expressionSql(parseFormula(text, openScope.timeZone).expression, 'boolean', inEvent);
  const errors = diagnostics.filter(({ severity }) => severity === 'error');
  throw new Refusal(
    'invalid',
    'bad-filter',
    errors.map((each) => renderDiagnostic('', text, each)).join('\n'),
  );
}
