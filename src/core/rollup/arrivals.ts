import { call, column, elements, type Expression, value } from '../query/expression.js';
import { type Columns, type Relation, select } from '../query/relation.js';
import { numbered, plainFieldsOf, rewriteAll, rewriter, signatureOf } from './fields.js';
import type { Origin } from './kind.js';

/** The positions past `after`, up to `through` or without end. */
export function between(position: Expression, after: number, through?: number): Expression[] {
  const end = through === undefined ? [] : [call('atLeast', value(through), position)];
  return [call('less', value(after), position), ...end];
}

/** These columns of the stored rows that meet the conditions. Each JSON document is parsed once for all of them. */
export function extracted({ store }: Origin, where: readonly Expression[], columns: Columns): Relation {
  const fields = plainFieldsOf(Object.values(columns));
  const documents = new Map<string, { name: string; document: Expression; paths: (readonly string[])[] }>();
  const read: Record<string, Expression> = {};
  const picked = fields.map((field, index) => {
    if (!('path' in field)) {
      read[`c${index}`] = field;
      return column(`c${index}`);
    }
    const key = signatureOf(field.document);
    const list = documents.get(key) ?? { name: `c${index}`, document: field.document, paths: [] };
    documents.set(key, list);
    return call('item', column(list.name), value(list.paths.push(field.path) - 1));
  });
  for (const { name, document, paths } of documents.values()) read[name] = elements(document, paths);

  const parsed = select({ from: store.source, where: [...store.scope, ...where], columns: read });
  return select({
    from: select({ from: parsed, columns: numbered('f', picked) }),
    columns: rewriteAll(columns, rewriter(numbered('f', fields)))!,
  });
}
