import type { FieldType, Model } from '../../../core/dataset/model.js';
import type { Environment } from '../../team/index.js';

export type Models = ReadonlyMap<string, Model>;

/** What is wrong with a dataset that the environment has. */
export function faultsOf(_environment: Environment, datasets: Models, key: string): string[] {
  const joins = datasets.get(key)?.joins ?? [];
  return joins.flatMap(({ dataset }) =>
    datasets.has(dataset) ? [] : `There is no dataset "${dataset}" to join.`,
  );
}

/** Gives a way to ask for the type of a dataset's named formulas. */
export function typeOfField(
  _environment: Environment,
  datasets: Models,
  key: string,
): (name: string) => FieldType {
  return (name) => (datasets.get(key)!.measures.some((measure) => measure.key === name) ? 'number' : 'any');
}
