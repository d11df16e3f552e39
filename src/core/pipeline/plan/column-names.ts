import { type Call, CALLED, type Formula, type Named } from '../stages.js';
import { faultAt } from '../syntax.js';
import { pathOf } from './translate.js';

function calledName({ name, args }: Call, isMeasure: boolean): string {
  const of = isMeasure && args[0] && pathOf(args[0].expression)?.at(-1);
  return typeof of === 'string' ? `${name}_${of}` : name;
}

/** From the shortest to the fullest. */
function namesOf({ expression, calls, text }: Formula, isMeasure: boolean): string[] {
  const path = pathOf(expression);
  if (!path) return [text];
  if (path[0] === CALLED) return [calledName(calls[Number(path[1])]!, isMeasure), text];
  const last = path.slice(path.findLastIndex((step) => typeof step === 'string')).join('_');
  return [path[0] === 'variant' ? 'variant' : last, path.join('_')];
}

/** A name for each column. One that is not written is the shortest that no other column has. */
export function columnNames(fields: readonly Named[], measures: readonly Named[] = []): string[] {
  const all = [...fields, ...measures];
  const taken = new Set<string>();
  const take = (formula: Formula, options: readonly string[]): string => {
    const name = options.find((option) => !taken.has(option));
    if (name === undefined)
      throw faultAt(
        formula,
        'repeated-name',
        `Two columns are called ${options[0]}. Name one, as in other = ${formula.text}.`,
      );
    taken.add(name);
    return name;
  };
  const written = all.map(({ name, formula }) => (name === undefined ? undefined : take(formula, [name])));
  // A field that is written by its name alone has no fuller one to fall back on.
  const plain = all.map(
    ({ formula }, at) =>
      written[at] ??
      (pathOf(formula.expression)?.length === 1 ? take(formula, namesOf(formula, false)) : undefined),
  );
  return all.map(({ formula }, at) => plain[at] ?? take(formula, namesOf(formula, at >= fields.length)));
}
