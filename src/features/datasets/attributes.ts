import { call, choice, column, type Expression, property, value } from '../../core/query/expression.js';

/** Where Segment's libraries put what a decision's context calls by one word. */
export const segmentPaths = new Map([
  ['country', 'location.country'],
  ['device', 'device.type'],
  ['platform', 'os.name'],
]);

function scalar(document: string, path: string[]): Expression {
  const text = property(column(document), path);
  return choice([[call('not', call('startsWith', text, value('{'))), text]]);
}

/** What the evaluator recorded, or else what the message itself holds. Dots lead into nested objects. */
export function attributeOf(name: string): Expression {
  const path = name.split('.');
  const standard = segmentPaths.get(name);
  return call(
    'coalesce',
    property(column('properties'), ['attributes', name]),
    scalar('properties', path),
    scalar('context', ['traits', ...path]),
    scalar('context', path),
    ...(standard ? [scalar('context', standard.split('.'))] : []),
  );
}
