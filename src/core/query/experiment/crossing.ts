import type { Pair } from '../../report/interactions.js';
import type { Question } from '../question.js';
import type { Relation } from '../relation.js';
import { type Reading, samplesOf } from '../samples/index.js';
import { withVariantIn } from './levels.js';
import { periodsOf } from './periods.js';
import type { Study } from './study.js';

/** For each of the study's periods, its variants down and the other's across. */
export function crossingOf(
  study: Study,
  units: Relation,
  reading: Reading,
  other: Study,
): Question<Pair[][][]> {
  const { plan, read } = samplesOf(
    withVariantIn(study, units, other),
    ['cell', 'level'],
    [{ ...reading, covariates: [] }],
  );
  return {
    plan,
    read: (rows) => {
      const { groups } = read(rows);
      const across = other.run.variants.map((_, level) =>
        periodsOf(study.run, (cell) => {
          const group = groups.find(({ row }) => Number(row.cell) === cell && Number(row.level) === level);
          return group ?? { units: 0, samples: [] };
        }),
      );
      return across[0]!.map((_, period) =>
        study.run.variants.map((_, variant) =>
          across.map((periods) => {
            const { units, samples } = periods[period]!.cells[variant]!;
            return { units, sample: samples[0] ?? { n: 0, x: 0 } };
          }),
        ),
      );
    },
  };
}
