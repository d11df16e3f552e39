import type { Path } from '#evaluator';
import { aliasOf } from '../../dataset/derive.js';
import type { Model } from '../../dataset/model.js';
import { Refusal } from '../../refusal.js';
import type { World } from '../rows.js';
import { CALLED } from '../stages.js';
import { parseFormula } from '../syntax.js';
import type { Source } from './source.js';
import { pathOf } from './translate.js';

/** A dimension that only renames a field hides that field too. */
function pathsOf(field: string, model: Model, timeZone: string, seen: readonly string[] = []): Path[] {
  const path = pathOf(parseFormula(field, timeZone).expression);
  if (!path || seen.includes(field)) return [];
  const renamed = model.dimensions.find(({ key }) => key === path[0])?.formula;
  const beneath = renamed === undefined ? [] : pathsOf(renamed, model, timeZone, [...seen, field]);
  return [path, ...beneath.map((start) => [...start, ...path.slice(1)])];
}

function overlaps(one: Path, other: Path): boolean {
  return one.slice(0, other.length).every((step, at) => String(step) === String(other[at]));
}

function hiddenBy(mask: string, model: Model, timeZone: string): Path[] {
  const paths = pathsOf(mask, model, timeZone);
  if (paths[0] && paths[0][0] !== CALLED) return paths;
  throw new Refusal('invalid', 'not-a-field', `${mask} is a formula, which cannot be masked. Name a field.`);
}

/** Whether the viewer may not read the path, because it is masked, lies within what is, or holds something that is. */
export function isMasked(path: Path, model: Model, { viewer, timeZone }: World): boolean {
  if (!viewer) return false;
  const own = viewer.masked
    .filter(({ dataset }) => model.lineage.includes(dataset))
    .map(({ field }) => field);
  return [...model.masked, ...own]
    .flatMap((field) => hiddenBy(field, model, timeZone))
    .some((mask) => overlaps(mask, path));
}

/** The field that a join matches equals the one that it starts from, and so is hidden with it. */
export function isHidden(path: Path, source: Source, world: World): boolean {
  if (isMasked(path, source.model, world)) return true;
  const parent = world.viewer && source.joined?.parent;
  const join = parent?.model.joins.find((each) => parent.children.get(aliasOf(each)) === source);
  if (!parent || !join) return false;
  return (
    pathsOf(join.matches, source.model, world.timeZone).some((far) => overlaps(far, path)) &&
    pathsOf(join.field, parent.model, world.timeZone).some((near) => isHidden(near, parent, world))
  );
}
