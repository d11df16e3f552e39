import { type Path, pathText } from '#evaluator';

/** A field as a formula writes it. Unlike a rule's attribute, it may start with `profile` or `context`. */
export function fieldText(path: Path): string {
  const text = pathText('context', path);
  const [first, second] = path;
  // context["a b"] would be the column of that name.
  const isPlain = second === undefined || pathText('context', [second]) === second;
  return first === 'profile' || (first === 'context' && isPlain) ? text.slice('context.'.length) : text;
}
