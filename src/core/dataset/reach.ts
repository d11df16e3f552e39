import { type Path, referencesOf } from '#evaluator';
import { CALLED, type Formula, type Pipeline, type Stage } from '../pipeline/stages.js';
import { parseFormula } from '../pipeline/syntax.js';
import { Refusal } from '../refusal.js';
import { aliasOf } from './derive.js';
import type { FieldType, Model } from './model.js';

type Models = ReadonlyMap<string, Model>;

/** What could not be parsed reads nothing. */
export function parsed<Tree>(
  parse: (text: string, timeZone: string) => Tree,
  text: string,
): Tree | undefined {
  try {
    return parse(text, 'UTC');
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

function pathsIn({ expression, calls }: Formula): Path[] {
  const inner = calls.flatMap(({ args, options }) => [...args, ...Object.values(options)]);
  return [
    ...referencesOf(expression).context.filter(([first]) => first !== CALLED),
    ...inner.flatMap(pathsIn),
  ];
}

export function pathsInTexts(formulas: readonly string[]): Path[] {
  return formulas.flatMap((text) => parsed(parseFormula, text) ?? []).flatMap(pathsIn);
}

function formulasOf(stage: Stage): Formula[] {
  const of = (parts: readonly { formula: Formula }[]): Formula[] => parts.map(({ formula }) => formula);
  switch (stage.kind) {
    case 'where':
      return [stage.condition];
    case 'let':
    case 'select':
      return of(stage.fields);
    case 'sort':
      return of(stage.keys);
    case 'group':
      return of([...stage.by, ...stage.measures]);
    case 'operator':
      return [...stage.call.args, ...Object.values(stage.call.options), ...of(stage.by)];
    case 'during':
    case 'limit':
      return [];
  }
}

/** The fields of its dataset that a pipeline names. Once the rows are grouped, names are those of a result. */
export function pathsInPipeline({ stages }: Pipeline): Path[] {
  const paths: Path[] = [];
  const own = new Set<unknown>();
  for (const stage of stages) {
    paths.push(
      ...formulasOf(stage)
        .flatMap(pathsIn)
        .filter(([first]) => !own.has(first)),
    );
    if (stage.kind === 'let') for (const { name } of stage.fields) own.add(name);
    if (['select', 'group', 'operator'].includes(stage.kind)) break;
  }
  return paths;
}

/** What a path stands for: a named formula, a stored column of some type, or one of the fields that any row may have. */
export function meaningOf(
  models: Models,
  model: Model | undefined,
  [first, ...rest]: Path,
): FieldType | 'named' | 'open' | undefined {
  if (!model) return undefined;
  if ([...model.dimensions, ...model.measures].some(({ key }) => key === first)) return 'named';
  const join = model.joins.find((each) => aliasOf(each) === first);
  if (join && rest.length > 0) return meaningOf(models, models.get(join.dataset), rest);
  return model.store.columns.get(String(first))?.type ?? (model.store.rest && 'open');
}

/** Visits each field that reading `paths` comes to: through named formulas, joins and the datasets that one is made from. */
export function visitReach(
  models: Models,
  key: string,
  paths: readonly Path[],
  visit: (dataset: string, path: Path) => void,
): void {
  const seen = new Set<string>();
  const pending: [string, Path][] = [];
  const add = (dataset: string, found: readonly Path[]): void =>
    found.forEach((path) => pending.push([dataset, path]));
  // The empty path stands for the rows themselves.
  add(key, [[], ...paths]);
  for (const [dataset, path] of pending) {
    const model = models.get(dataset);
    const id = JSON.stringify([dataset, path]);
    if (!model || seen.has(id)) continue;
    seen.add(id);
    for (const each of model.lineage) visit(each, path);
    const [first, ...rest] = path;
    const named = [...model.dimensions, ...model.measures].find((field) => field.key === first);
    const join = model.joins.find((each) => aliasOf(each) === first);
    if (first === undefined) add(dataset, pathsInTexts(model.filters));
    else if (named) add(dataset, pathsInTexts([named.formula]));
    else if (join) {
      add(dataset, pathsInTexts([join.field]));
      add(join.dataset, [[], rest, ...pathsInTexts([join.matches])]);
    }
  }
}
