import { isDeepStrictEqual } from 'node:util';
import { isStored } from '../../core/query/experiment/parts.js';
import type { Design } from '../../core/query/experiment/readings.js';
import type { Study } from '../../core/query/experiment/study.js';
import { maturedOf, revisedSums, sumsOf } from '../../core/query/experiment/sums.js';
import { unitsOf } from '../../core/query/experiment/units.js';
import type { Row } from '../../core/query/moments.js';
import type { Relation } from '../../core/query/relation.js';
import { isRevisable } from '../../core/query/samples/index.js';
import type { Datasets } from '../datasets/index.js';

/** The rows of `sumsOf` over a table of totals, which can follow the table by reading only the units that change. */
export class KeptSums {
  private constructor(
    private readonly datasets: Datasets,
    private readonly study: Study,
    private readonly design: Design,
    readonly rows: readonly Row[],
  ) {}

  static async of(datasets: Datasets, study: Study, design: Design, totals: Relation): Promise<KeptSums> {
    const { plan } = sumsOf(design, unitsOf(study, totals));
    return new KeptSums(datasets, study, design, await datasets.ask({ plan, read: (rows) => rows }));
  }

  /** Whether they can be brought up to date for this study. */
  serve({ metrics }: Study): boolean {
    const { parts, readings } = this.design;
    return (
      isDeepStrictEqual(metrics, this.study.metrics) && parts.every(isStored) && readings.every(isRevisable)
    );
  }

  /** The units that a later design reads differently, though their totals are the same. */
  matured(design: Design, totals: Relation): Relation | undefined {
    return maturedOf(this.design, design, totals);
  }

  /** After the totals `gone` became those that have `come`. Undefined where all units must be read again. */
  async revised(study: Study, design: Design, gone: Relation, come: Relation): Promise<KeptSums | undefined> {
    const [then, now] = await Promise.all([
      KeptSums.of(this.datasets, this.study, this.design, gone),
      KeptSums.of(this.datasets, study, design, come),
    ]);
    const rows = revisedSums(design, this.rows, then.rows, now.rows);
    return rows && new KeptSums(this.datasets, study, design, rows);
  }
}
