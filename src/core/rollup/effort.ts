import type { Expression } from '../query/expression.js';
import type { Need } from '../query/need.js';
import { type Extent, rowsDuring } from './extent.js';
import { isField, partsOf } from './fields.js';
import { readingOf } from './reading.js';

/** Nanoseconds of one core for each row, as measured on DuckDB. Only their proportions decide a route. */
const ROW = 4;
const COLUMN = 2;
const SMALL_JSON = 50;
const DOCUMENT = 160;
const RAW_ROW = 16;
const HASHED = 40;

const CORES = 2;

function readsJson(node: Expression): boolean {
  return 'path' in node || (node.kind === 'call' && /^json(?!Value)/.test(node.name));
}

/** Of computing these from a roll-up's columns. */
export function effortOf(nodes: readonly Expression[]): number {
  const columns = partsOf(nodes, ({ kind }) => kind === 'column');
  return ROW + COLUMN * columns.length + SMALL_JSON * partsOf(nodes, readsJson).length;
}

/** What it takes to make a need's rows from those of the scan beneath it. */
export function effortAbove(need: Need): number {
  return need.kind === 'scan' ? 0 : HASHED;
}

export function rawEffortOf(need: Need): number {
  const fields = partsOf(readingOf(need).expressions, isField);
  const documents = fields.filter(readsJson).length;
  return RAW_ROW + 2 * COLUMN * fields.length + DOCUMENT * documents + effortAbove(need);
}

export function rawMsOf(need: Need, extent: Extent): number {
  return (rowsDuring(extent, need.period) * rawEffortOf(need)) / 1e6 / CORES;
}
