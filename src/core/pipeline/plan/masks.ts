import type { Path } from '#evaluator';
import type { Model } from '../../dataset/model.js';
import type { World } from '../rows.js';
import { parseFormula } from '../syntax.js';
import { pathOf } from './translate.js';

/** A dimension that only renames a field hides that field too. */
function pathsOf(field: string, model: Model, timeZone: string, seen: readonly string[] = []): Path[] {
  const path = pathOf(parseFormula(field, timeZone).expression);
  if (!path || seen.includes(field)) return [];
  const renamed = model.dimensions.find(({ key }) => key === path[0])?.formula;
  const beneath = renamed === undefined ? [] : pathsOf(renamed, model, timeZone, [...seen, field]);
  return [path, ...beneath.map((start) => [...start, ...path.slice(1)])];
}

/** Whether the viewer may not read the path, because it is masked, lies within what is, or holds something that is. */
export function isMasked(path: Path, model: Model, { viewer, timeZone }: World): boolean {
  if (!viewer) return false;
  const own = viewer.masked
    .filter(({ dataset }) => model.lineage.includes(dataset))
    .map(({ field }) => field);
  return [...model.masked, ...own]
    .flatMap((field) => pathsOf(field, model, timeZone))
    .some((mask) => mask.slice(0, path.length).every((step, at) => String(step) === String(path[at])));
}
