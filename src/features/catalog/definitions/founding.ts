import type { DatasetDefinition } from '../../../core/dataset/definition.js';
import { notFound, Refusal } from '../../../core/refusal.js';

function faultOf(
  { key, from }: DatasetDefinition,
  definitions: ReadonlyMap<string, DatasetDefinition>,
  stored: ReadonlySet<string>,
): string | undefined {
  if (from === undefined)
    return stored.has(key)
      ? undefined
      : `There is no table "${key}". Import it first, or name the dataset that this one is made from.`;
  if (stored.has(key))
    return `"${key}" has rows of its own. Choose another key, or leave out "from" to add to it.`;
  const line = [key];
  for (let next: string | undefined = from; next !== undefined; next = definitions.get(next)?.from) {
    if (line.includes(next)) return `It would be made from itself: ${[...line, next].join(' → ')}.`;
    line.push(next);
  }
  const root = line.at(-1)!;
  return stored.has(root)
    ? undefined
    : notFound(
        'dataset',
        root,
        [...new Set([...stored, ...definitions.keys()])].filter((each) => !line.includes(each)),
      ).message;
}

/** Refuses a definition that leads to no rows. `stored` names the datasets that have their own in some environment. */
export function refuseUnfounded(
  definition: DatasetDefinition,
  definitions: ReadonlyMap<string, DatasetDefinition>,
  stored: ReadonlySet<string>,
): void {
  const fault = faultOf(definition, definitions, stored);
  if (fault) throw new Refusal('invalid', 'bad-dataset', `dataset "${definition.key}": ${fault}`);
}
