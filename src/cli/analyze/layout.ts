import { readNumber } from '../../infra/files/number.js';
import { missingNumberWords, truthValue } from '../../infra/files/spellings.js';
import type { Table } from '../../infra/files/table.js';
import type { Request } from './request.js';

/** One of the file's columns. */
export interface Field {
  name: string;
  /** Its place among the table's cells. */
  at: number;
  /** Its name in SQL, where no name of the user's appears. */
  column: string;
}

/** How each wanted column is read. One may be both a number and a text. */
export interface Layout {
  variant: Field;
  unit?: Field;
  numbers: Field[];
  texts: Field[];
}

const sampledRows = 5000;

function distinct(names: readonly (string | undefined)[]): string[] {
  return [...new Set(names)].filter((name) => name !== undefined);
}

function outcomesOf({ metrics }: Request): string[] {
  return distinct(metrics.flatMap(({ column, denominator }) => [column, denominator]));
}

export function covariatesOf({ metrics }: Request): string[] {
  return distinct(metrics.flatMap(({ covariates }) => covariates));
}

/** The order in which the table gives its cells. */
export function wantedColumns(request: Request): string[] {
  const { variant, unit, by, period, metrics } = request;
  const required = metrics.map(({ requires }) => requires);
  return distinct([...outcomesOf(request), variant, unit, by, period, ...required, ...covariatesOf(request)]);
}

/** A stray word among numbers is a fault to report, and not a reason to take them for categories. */
function looksLikeText(cells: readonly string[]): boolean {
  const filled = cells.filter(
    (cell) => !missingNumberWords.includes(cell.toLowerCase()) && !/^[-–—]+$/.test(cell),
  );
  const words = filled.filter((cell) => readNumber(cell) === null);
  return 2 * words.length >= filled.length && words.some((word) => truthValue(word) === undefined);
}

async function categoriesOf(table: Table, request: Request): Promise<string[]> {
  const wanted = wantedColumns(request);
  const covariates = covariatesOf(request);
  const rows: (readonly string[])[] = [];
  if (covariates.length > 0) await table.scan((cells) => rows.push(cells), sampledRows);
  return covariates.filter(
    (name) =>
      request.categories.includes(name) ||
      looksLikeText(rows.map((cells) => cells[wanted.indexOf(name)] ?? '')),
  );
}

/** The first rows tell which covariates are categories. */
export async function layoutOf(table: Table, request: Request): Promise<Layout> {
  const { variant, unit, by, period, metrics } = request;
  const wanted = wantedColumns(request);
  const categories = await categoriesOf(table, request);
  const field = (name: string, column: string): Field => ({ name, at: wanted.indexOf(name), column });
  const numbers = distinct([
    ...outcomesOf(request),
    ...metrics.map(({ requires }) => requires),
    ...covariatesOf(request).filter((name) => !categories.includes(name)),
  ]);
  return {
    variant: field(variant, 'variant'),
    unit: unit === undefined ? undefined : field(unit, 'unit'),
    numbers: numbers.map((name, at) => field(name, `m${at}`)),
    texts: distinct([by, period, ...categories]).map((name, at) => field(name, `t${at}`)),
  };
}
