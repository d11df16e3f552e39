import type { Path } from '#evaluator';
import type { DatasetDefinition } from '../../core/dataset/definition.js';
import { aliasOf } from '../../core/dataset/derive.js';
import { parsed, pathsInPipeline, pathsInTexts } from '../../core/dataset/reach.js';
import { parsePipeline } from '../../core/pipeline/syntax.js';
import type { Use } from './source.js';

/** The fields of one dataset that something names. */
export interface Reading {
  kind: string;
  key: string;
  dataset: string;
  paths: Path[];
}

export function readingsOf(uses: readonly Use[]): Reading[] {
  return uses.flatMap(({ kind, key, ...use }) => {
    if ('dataset' in use) return { kind, key, dataset: use.dataset, paths: pathsInTexts(use.formulas) };
    const pipeline = parsed(parsePipeline, use.pipeline);
    return pipeline ? { kind, key, dataset: pipeline.dataset.key, paths: pathsInPipeline(pipeline) } : [];
  });
}

/** What a definition reads of its own dataset, and through it of others. */
export function readingOf(definition: DatasetDefinition): Reading {
  const { key, filter = [], time = [], rowFilter = [], units = {}, dimensions, measures, joins } = definition;
  const formulas = [
    filter,
    time,
    rowFilter,
    Object.values(units),
    [...dimensions, ...measures].map(({ formula }) => formula),
  ];
  return {
    kind: 'dataset',
    key,
    dataset: key,
    paths: [...pathsInTexts(formulas.flat()), ...joins.map((join) => [aliasOf(join)])],
  };
}
