import type { Run } from '../../experiment/run.js';
import { call, type Expression, isIn, value, when } from '../expression.js';
import type { Dataset } from '../model.js';
import type { Study } from './study.js';

const MINUTE_MS = 60_000;

/** The blocks in which the run began, paused or resumed, which had their variant for only part of the time. */
function brokenBlocks({ startedAt, pauses }: Run, length: number): number[] {
  const changes = [startedAt, ...pauses.flatMap(({ from, to }) => [from, to])];
  return changes.map((time) => Date.parse(time) / length).flatMap((at) => (at % 1 > 0 ? Math.floor(at) : []));
}

function identifiedBy(id: Expression): Pick<Dataset, 'unitId' | 'unitKey'> {
  return { unitId: () => id, unitKey: () => call('idKey', id) };
}

/**
 * A switchback as an ordinary study. Its unit is the block, which is exposed at its start, and every metric's window
 * runs from the end of the washout to the end of the block. Any other study is returned as it is.
 */
export function inBlocks<Whole extends Study>(study: Whole): Whole {
  const { run, events, exposures, rowsOf } = study;
  if (!run.switchback) return study;
  const { blockMinutes, washoutMinutes, region } = run.switchback;
  const length = blockMinutes * MINUTE_MS;
  const blockAt = (time: Expression): Expression =>
    call('floor', call('divide', call('milliseconds', time), value(length)));

  // From the id, since a clock that is a little off puts a block's first exposure into the block before.
  const id = exposures.unitId(run.unit);
  const block = call('toNumber', call('textBefore', id, value(':')));
  const isTimely = call('less', call('abs', call('subtract', block, blockAt(exposures.time))), value(2));
  const byBlock = <Rows extends Pick<Dataset, 'time' | 'unitId'>>(rows: Rows): Rows => {
    const place = region === null ? value('') : rows.unitId(region);
    return {
      ...rows,
      ...identifiedBy(call('joinText', call('integerText', blockAt(rows.time)), value(':'), place)),
    };
  };

  return {
    ...study,
    varianceReduction: false,
    metrics: study.metrics.map((metric) => ({
      ...metric,
      after: `${washoutMinutes}m`,
      window: `${blockMinutes - washoutMinutes}m`,
    })),
    events: { ...byBlock(events), identity: undefined },
    rowsOf: rowsOf && ((request) => byBlock(rowsOf(request))),
    exposures: {
      ...exposures,
      ...identifiedBy(id),
      scope: [...exposures.scope, isTimely, call('not', isIn(block, brokenBlocks(run, length)))],
      time: when([isTimely], call('instant', call('multiply', block, value(length)))),
      // One crawler must not take a whole block out.
      bot: value(false),
    },
  };
}
