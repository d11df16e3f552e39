import { Injectable } from '@nestjs/common';
import { within } from '../../core/query/buckets.js';
import { call, type Expression, is, value } from '../../core/query/expression.js';
import type { Question } from '../../core/query/question.js';
import { columnsNamed, type Relation, select } from '../../core/query/relation.js';
import { extracted } from '../../core/rollup/arrivals.js';
import { candidatesOf } from '../../core/rollup/candidates.js';
import { designKey } from '../../core/rollup/demand.js';
import { latestDays } from '../../core/rollup/extent.js';
import { type Design, inputsOf, type Sized } from '../../core/rollup/rollup.js';
import { countOf, foldOfStage, stagedColumns } from '../../core/rollup/stage.js';
import { Datasets } from '../datasets/index.js';
import { Extents } from './extents.js';
import { RollupFile } from './rollup-file.js';

const LEAST_SAMPLE = 200_000;
const MOST_SAMPLE = 1_500_000;

function partitionOf(design: Design): Expression | undefined {
  const { partition } = design.kind;
  return partition === undefined ? undefined : inputsOf(design)[partition];
}

function counting(rows: Relation): Question<number> {
  return { plan: countOf(rows), read: ([row]) => Number(row!.count) };
}

/** Sizes up roll-ups by making them of a sample: all the rows of some units if they are kept by unit, or else the latest whole days. */
@Injectable()
export class Surveyor {
  constructor(
    private readonly file: RollupFile,
    private readonly extents: Extents,
    private readonly datasets: Datasets,
  ) {}

  /** The proposals, which share an origin, and the merged shapes that are worth a look. */
  async candidates(proposals: readonly Design[]): Promise<Sized[]> {
    const unique = [...new Map(proposals.map((design) => [designKey(design), design])).values()];
    const keyOf = (design: Design): string | undefined => JSON.stringify(partitionOf(design));
    const found: Sized[] = [];
    for (const key of new Set(unique.map(keyOf)))
      found.push(...(await this.sampled(unique.filter((design) => keyOf(design) === key))));
    return found;
  }

  private sampled(designs: readonly Design[]): Promise<Sized[]> {
    const { origin } = designs[0]!;
    const extent = this.extents.of(origin);
    const partition = partitionOf(designs[0]!);
    const parts = Math.ceil(extent.rows / LEAST_SAMPLE);
    const where = partition
      ? [call('has', partition), is(call('partAmong', partition, value(parts)), 0)]
      : within(origin.time, latestDays(extent, LEAST_SAMPLE));
    const staged = stagedColumns(designs);
    const from = extracted(origin, where, staged);
    const sample = select({ from, columns: columnsNamed(Object.keys(staged)), limit: MOST_SAMPLE });
    return this.file.staging(sample, (stage, sampled) =>
      candidatesOf(designs, async (design) => {
        const { kind, shape } = design;
        const fold = foldOfStage(design, staged, stage);
        if (!fold || (sampled === 0 && !partition) || this.file.isClosing) return undefined;
        const found = await this.datasets.ask(counting(partition ? kind.compact!(shape, fold) : fold));
        const rows = found * (partition ? parts : extent.rows / sampled);
        return { ...design, rows: Math.min(Math.ceil(rows), extent.rows), covered: extent.rows };
      }),
    );
  }
}
