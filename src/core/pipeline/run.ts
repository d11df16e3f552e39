import type { Period } from '../query/period.js';
import type { Select } from '../query/relation.js';
import type { Bench } from './operator.js';
import { operators } from './operators/index.js';
import { rowsOfFrame, rowsOfTable } from './plan/given-rows.js';
import { advice } from './plan/names.js';
import { overlap, periodOf } from './plan/periods.js';
import { PlannedRows } from './plan/planned-rows.js';
import { Planning } from './plan/source.js';
import type { Frame, Rows, World } from './rows.js';
import { nowhere, type Pipeline, type Stage } from './stages.js';
import { faultAt, parseFormula } from './syntax.js';
import type { Table } from './table.js';

export { cellsOf } from './cells.js';
export { checkModel } from './plan/check.js';

type Fetch = (frame: Frame) => Promise<Table>;

export interface Planned {
  readonly frame: Frame;
  readonly notices: string[];
  readonly period: Period;
}

function rowsOf(planning: Planning, dataset: Pipeline['dataset']): PlannedRows {
  const { datasets } = planning.world;
  const model = datasets.get(dataset.key);
  if (model) return PlannedRows.ofDataset(planning, model, dataset);
  throw faultAt(
    dataset,
    'unknown-dataset',
    `There is no dataset ${dataset.key}. ${advice(dataset.key, [...datasets.keys()])}`,
  );
}

export function datasetRows(world: World, key: string): Rows {
  return rowsOf(new Planning(world), { key, ...nowhere });
}

function benchFor(planning: Planning, period: Period, fetch: Fetch): Bench {
  const { world, notices } = planning;
  return {
    world,
    formula: (text) => parseFormula(text, world.timeZone),
    dataset: (key) => rowsOf(planning, { key, ...nowhere }),
    fetch: (rows) => fetch(rows.frame()),
    rowsOf: (made) =>
      'rows' in made ? rowsOfTable(planning, made, period) : rowsOfFrame(planning, made, period),
    notice: (message) => void notices.add(message),
  };
}

async function after(
  rows: PlannedRows,
  stage: Stage,
  planning: Planning,
  fetch: Fetch,
): Promise<PlannedRows> {
  switch (stage.kind) {
    case 'during': {
      if (rows.model?.time)
        return rows.during(overlap(rows.period, periodOf(stage.range, stage, planning.world)));
      const why = rows.model
        ? `${rows.model.key} has no time. Give its dataset one.`
        : 'Put "during" right after the dataset.';
      throw faultAt(stage, 'no-time', why);
    }
    case 'where':
      return rows.where(stage.condition);
    case 'let':
      return rows.let(stage.fields);
    case 'select':
      return rows.select(stage.fields);
    case 'group':
      return rows.group(stage.by, stage.measures);
    case 'sort':
      return rows.sort(stage.keys);
    case 'limit':
      return rows.limit(stage.count);
    case 'operator': {
      const { call, by } = stage;
      const operator = operators.find(({ name }) => name === call.name);
      if (operator)
        return (await operator.apply(rows, call, by, benchFor(planning, rows.period, fetch))) as PlannedRows;
      const known = operators.map(({ name }) => name);
      throw faultAt(
        call,
        'unknown-operator',
        `There is no operator ${call.name}. ${advice(call.name, known)}`,
      );
    }
  }
}

/** Plans a pipeline. Operators may `fetch` on the way, and the last frame is left for the caller to run. */
export async function runPipeline(
  { dataset, stages }: Pipeline,
  world: World,
  fetch: Fetch,
): Promise<Planned> {
  const planning = new Planning(world);
  let rows = rowsOf(planning, dataset);
  for (const stage of stages) rows = await after(rows, stage, planning, fetch);
  return { frame: rows.frame(), notices: [...planning.notices], period: rows.period };
}

/** The first rows of a frame that `Rows` gave. */
export function limited({ relation, columns }: Frame, count: number): Frame {
  const whole = relation as Select;
  return { columns, relation: { ...whole, limit: Math.min(count, whole.limit ?? count) } };
}
