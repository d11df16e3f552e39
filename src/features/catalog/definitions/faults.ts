import { pathText } from '#evaluator';
import type { FieldType, Model } from '../../../core/dataset/model.js';
import type { World } from '../../../core/pipeline/rows.js';
import { checkModel, datasetRows } from '../../../core/pipeline/run.js';
import { parseFormula } from '../../../core/pipeline/syntax.js';
import { table } from '../../../core/query/relation.js';
import { Refusal } from '../../../core/refusal.js';
import type { Environment } from '../../team/index.js';

export type Models = ReadonlyMap<string, Model>;

/** For plans that are never run. Experiments come and go by environment, so any is taken to exist. */
function worldOf({ project }: Environment, datasets: Models, key: string): World {
  const [unit = 'userId'] = Object.keys(datasets.get(key)!.units);
  const enrolment: World['enrolment'] = () => ({ unit, relation: table('enrolment') });
  return { datasets, timeZone: project.timeZone, now: Date.now(), viewer: null, enrolment };
}

/** What is wrong with a dataset that the environment has. */
export function faultsOf(environment: Environment, datasets: Models, key: string): string[] {
  return checkModel(worldOf(environment, datasets, key), key);
}

/** Of a dataset's named formula. A faulty one may be anything. */
export function typeOfField(
  environment: Environment,
  datasets: Models,
  key: string,
  name: string,
): FieldType {
  const world = worldOf(environment, datasets, key);
  try {
    return datasetRows(world, key).typeOf(parseFormula(pathText('context', [name]), world.timeZone));
  } catch (error) {
    if (error instanceof Refusal) return 'any';
    throw error;
  }
}
