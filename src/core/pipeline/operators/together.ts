import { column, value } from '../../query/expression.js';
import { select, union } from '../../query/relation.js';
import type { Bench } from '../operator.js';
import type { Rows } from '../rows.js';
import type { ResultColumn, Table } from '../table.js';

/** Fetches several results by one statement, so that all of them count the same events. */
export async function fetchTogether(bench: Bench, parts: readonly Rows[]): Promise<Table['rows'][]> {
  const columns: ResultColumn[] = [{ name: 'part', type: 'number', role: 'dimension' }];
  const frames = parts.map((part) => part.frame());
  const places = frames.map((frame) =>
    frame.columns.map(({ type }, at) => {
      const name = `${type}${at}`;
      const known = columns.findIndex((each) => each.name === name);
      return known < 0 ? columns.push({ name, type, role: 'measure' }) - 1 : known;
    }),
  );
  const selects = frames.map(({ relation }, part) => {
    const renamed = places[part]!.map((place, at) => [`c${place}`, column(`c${at}`)] as const);
    return select({ from: relation, columns: { c0: value(part), ...Object.fromEntries(renamed) } });
  });
  const { rows } = await bench.fetch(bench.rowsOf({ relation: union(...selects), columns }));
  return places.map((own, part) =>
    rows.filter(([of]) => of === part).map((row) => own.map((place) => row[place] ?? null)),
  );
}
