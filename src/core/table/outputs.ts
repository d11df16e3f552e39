import type { DecisionType, Expression, Json } from '#evaluator';
import { compileExpression, type Scope } from '../language/index.js';
import { cached, type Cell } from './cell.js';
import { type Entry, readColumn, widthFaults } from './column.js';
import type { Table } from './definition.js';
import { type Diagnostics, error, type Place } from './diagnostic.js';
import { readOutput, sourceOf, typeOfPlain } from './output-cell.js';
import { isBlank } from './plain-value.js';

interface Line {
  place: Omit<Place, 'column'>;
  cells: string[];
}

const blanks = {
  then: 'Say what this row answers. Empty text is written "".',
  otherwise:
    'Say what the table answers when no row matches. In a CSV file, that is a last row that starts with "otherwise".',
};

function linesOf({ hit, outputs, rows, otherwise }: Table, diagnostics: Diagnostics): Line[] {
  const lines: Line[] = rows.map(({ then }, row) => ({ place: { part: 'then', row }, cells: then }));
  if (hit !== 'collect') lines.push({ place: { part: 'otherwise' }, cells: otherwise });
  else if (!otherwise.every(isBlank)) {
    const message = 'Under collect the answer is an empty list when no row matches, so this is not used.';
    diagnostics.add({ part: 'otherwise', column: 0 }, otherwise[0]!, [
      { severity: 'warning', code: 'unused', message },
    ]);
  }
  for (const { place, cells } of lines) {
    const faults = cells.every(isBlank)
      ? [error('missing-value', place.part === 'then' ? blanks.then : blanks.otherwise)]
      : widthFaults(cells, outputs.length);
    diagnostics.add({ ...place, column: 0 }, '', faults);
  }
  return lines;
}

/** That of the first cell that has a type of its own. As in rules, only `json` allows null. */
function typeOf(entries: readonly Entry[], inputs: readonly string[], scope: Scope): DecisionType {
  if (entries.some(({ text }) => /^\s*null\s*$/i.test(text))) return 'json';
  const plain = cached((text) => readOutput(text, inputs, scope));
  for (const text of new Set(entries.map((entry) => entry.text))) {
    const source = sourceOf(text);
    const type = source === undefined ? typeOfPlain(plain(text)) : compileExpression(source, scope).type;
    if (type && (type !== 'json' || /^\s*[[{]/.test(source!))) return type;
  }
  return 'json';
}

function objectOf(names: readonly string[], values: readonly Expression[]): Expression {
  if (!values.every((value) => value.op === 'value')) {
    return { op: 'object', fields: names.map((name, at) => ({ name, value: values[at]! })) };
  }
  return { op: 'value', value: Object.fromEntries<Json>(names.map((name, at) => [name, values[at]!.value])) };
}

export function resultsOf(
  table: Table,
  scope: Scope,
  expected: DecisionType | undefined,
  diagnostics: Diagnostics,
): { results: Expression[]; otherwise: Expression; type: DecisionType } {
  const { hit, outputs } = table;
  const inputs = table.inputs.map((heading) => heading.trim());
  const isBare = outputs.length === 1 && hit !== 'collect';
  const lines = linesOf(table, diagnostics);
  let type: DecisionType = 'json';

  const columns = outputs.map((name, column) => {
    const fault = (code: string, message: string): void =>
      diagnostics.add({ part: 'outputs', column }, name, [error(code, message)]);
    if (outputs.indexOf(name) < column)
      fault('duplicate-output', `Two outputs are named ${name}. Rename one.`);
    if (column === 0 && !isBare && expected && expected !== 'json') {
      const answer = hit === 'collect' ? 'a list' : 'an object';
      fault(
        'type-mismatch',
        `This table answers ${answer}, so the decision's type must be json, not ${expected}.`,
      );
    }
    const entries = lines.map(({ place, cells }) => ({
      place: { ...place, column },
      text: cells[column] ?? '',
    }));
    if (isBare) type = expected ?? typeOf(entries, inputs, scope);
    const read = (text: string): Cell => readOutput(text, inputs, scope, type, isBare && !!expected);
    return readColumn(entries, read, isBare && expected === 'json', diagnostics);
  });

  const results = lines.map((_, line) => {
    const values = columns.map((cells): Expression => cells[line] ?? { op: 'value', value: null });
    return values.length === 1 ? values[0]! : objectOf(outputs, values);
  });
  return { results, otherwise: hit === 'collect' ? { op: 'value', value: [] } : results.pop()!, type };
}
