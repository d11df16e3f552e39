import { Injectable } from '@nestjs/common';
import { ofRun } from '../../../core/query/experiment/enrolment.js';
import { otherLevel, withLevel } from '../../../core/query/experiment/levels.js';
import { splitTallyOf } from '../../../core/query/experiment/tally.js';
import { notFound } from '../../../core/refusal.js';
import { buildBreakdown } from '../../../core/report/breakdown.js';
import { attributeNamesOf, Datasets } from '../../datasets/index.js';
import { runningObservations } from '../plan.js';
import type { RunStudy } from '../studies.js';
import { UnitStates } from '../unit-states.js';
import type { RunBreakdown } from './breakdowns.schemas.js';
import { refuseSwitchback } from './chosen.js';

type Level = RunBreakdown['levels'][number];

/** The largest first, then the others, then the units with no value. */
function inOrder(a: Level, b: Level): number {
  const place = ({ value }: Level): number => [otherLevel, null].indexOf(value);
  return place(a) - place(b) || b.units - a.units || (a.value! < b.value! ? -1 : 1);
}

@Injectable()
export class Breakdowns {
  constructor(
    private readonly datasets: Datasets,
    private readonly states: UnitStates,
  ) {}

  /** The attributes that the run's exposures carry, with the experiment's own dimensions first. */
  async dimensionsOf(study: RunStudy): Promise<string[]> {
    const { dimensions, switchback } = study.experiment;
    if (switchback) return [];
    const names = await this.datasets.ask(attributeNamesOf(study.exposures, ofRun(study)));
    return [...new Set([...dimensions.filter((name) => names.includes(name)), ...names])];
  }

  async of(study: RunStudy, dimension: string): Promise<RunBreakdown> {
    refuseSwitchback(study);
    const { run, experiment } = study;
    const found = await this.states.read(study, (units) =>
      splitTallyOf(study, withLevel(study, units, dimension)),
    );
    if (found.length === 1 && found[0]!.level === null && !experiment.dimensions.includes(dimension))
      throw notFound('attribute', dimension, await this.dimensionsOf(study));
    const breakdown = buildBreakdown(
      dimension,
      found.map(({ level, observed }) => ({
        value: level,
        observations: runningObservations(observed, run),
      })),
    );
    return {
      run: run.number,
      control: run.control,
      ...breakdown,
      levels: breakdown.levels.toSorted(inOrder),
    };
  }
}
