import { Injectable } from '@nestjs/common';
import { within } from '../../core/query/buckets.js';
import type { Question } from '../../core/query/question.js';
import { columnsNamed, type Relation, select } from '../../core/query/relation.js';
import { extracted } from '../../core/rollup/arrivals.js';
import { candidatesOf } from '../../core/rollup/candidates.js';
import { designKey } from '../../core/rollup/demand.js';
import { latestDays } from '../../core/rollup/extent.js';
import type { Design, Sized } from '../../core/rollup/rollup.js';
import { countOf, foldOfStage, stagedColumns } from '../../core/rollup/stage.js';
import { Datasets } from '../datasets/index.js';
import { Extents } from './extents.js';
import { RollupFile } from './rollup-file.js';

const LEAST_SAMPLE = 200_000;
const MOST_SAMPLE = 1_500_000;

function counting(rows: Relation): Question<number> {
  return { plan: countOf(rows), read: ([row]) => Number(row!.count) };
}

/** Sizes up roll-ups by making them of the latest whole days. */
@Injectable()
export class Surveyor {
  constructor(
    private readonly file: RollupFile,
    private readonly extents: Extents,
    private readonly datasets: Datasets,
  ) {}

  /** The proposals, which share an origin, and the merged shapes that are worth a look. */
  async candidates(proposals: readonly Design[]): Promise<Sized[]> {
    const { origin } = proposals[0]!;
    const extent = this.extents.of(origin);
    const unique = [...new Map(proposals.map((design) => [designKey(design), design])).values()];
    const staged = stagedColumns(unique);
    const days = extracted(origin, within(origin.time, latestDays(extent, LEAST_SAMPLE)), staged);
    const sample = select({ from: days, columns: columnsNamed(Object.keys(staged)), limit: MOST_SAMPLE });
    return this.file.staging(sample, (stage, sampled) =>
      candidatesOf(unique, async (design) => {
        const fold = foldOfStage(design, staged, stage);
        if (!fold || sampled === 0 || this.file.isClosing) return undefined;
        const [found, scale] = [await this.datasets.ask(counting(fold)), extent.rows / sampled];
        const rows = design.kind.estimate?.(design.shape, found, scale) ?? found * scale;
        return { ...design, rows: Math.ceil(rows), covered: extent.rows };
      }),
    );
  }
}
