import { type Path, referencesOf } from '#evaluator';
import { fieldText } from '../../dataset/field-text.js';
import type { Model } from '../../dataset/model.js';
import { columnsNamed, select } from '../../query/relation.js';
import type { Bench } from '../operator.js';
import type { Rows } from '../rows.js';
import type { Formula, Named } from '../stages.js';
import type { Cell } from '../table.js';

export interface Dimension {
  readonly label: string;
  readonly formula: Formula;
}

const SAMPLE = 2000;
const MOST_DIMENSIONS = 30;
const MOST_STEPS = 3;
/** A field with more different numbers than this is taken for an amount. */
const MOST_CODES = 12;
/** And one with more different texts than this, for an id. */
const MOST_NAMES = 200;

function fieldsOf({ store, dimensions }: Model): string[] {
  return [...store.columns.keys(), ...dimensions.map(({ key }) => key)];
}

/** The rows' own fields, and those of the datasets that each row is joined to one row of. */
function pathsOf({ columns, model }: Rows, { world }: Bench): Path[] {
  const joined = (model?.joins ?? []).flatMap(({ dataset, as = dataset, matches }) => {
    const other = world.datasets.get(dataset);
    const names = other?.store.columns.get(matches)?.unique ? fieldsOf(other) : [];
    return names.filter((name) => name !== matches).map((name) => [as, name]);
  });
  const own = columns.filter(({ role }) => role === 'dimension').map(({ name }) => [name]);
  return [...own, ...joined];
}

/** The fields, and parts of JSON, whose values repeat in a sample of the rows. Those that most rows have come first. */
async function plausible(rows: Rows, bench: Bench): Promise<Path[]> {
  const paths = pathsOf(rows, bench).filter(
    (path) => !['time', 'date'].includes(rows.typeOf(bench.formula(fieldText(path)))),
  );
  if (paths.length === 0) return [];
  const fields = paths.map((path, at) => ({
    name: `f${at}`,
    formula: bench.formula(fieldText(path)),
  }));
  const { relation, columns } = rows.select(fields).frame();
  const sample = select({
    from: relation,
    columns: columnsNamed(columns.map((_, at) => `c${at}`)),
    limit: SAMPLE,
  });

  const seen = new Map<string, { path: Path; values: Cell[] }>();
  function observe(path: Path, cell: Cell): void {
    if (cell === null || Array.isArray(cell) || path.length > MOST_STEPS) return;
    if (typeof cell === 'object')
      for (const [name, part] of Object.entries(cell)) observe([...path, name], part as Cell);
    else {
      const field = seen.get(path.join('\0')) ?? { path, values: [] };
      field.values.push(cell);
      seen.set(path.join('\0'), field);
    }
  }
  for (const row of (await bench.fetch(bench.rowsOf({ relation: sample, columns }))).rows)
    paths.forEach((path, at) => observe(path, row[at]!));
  return [...seen.values()]
    .filter(({ values }) => {
      const most = typeof values[0] === 'number' ? MOST_CODES : MOST_NAMES;
      return new Set(values).size <= Math.min(most, Math.ceil(values.length / 2));
    })
    .sort((a, b) => b.values.length - a.values.length)
    .map(({ path }) => path);
}

/** Those that are written, or else every plausible one of these rows that `subject` does not read. */
export async function dimensionsOf(
  rows: Rows,
  by: readonly Named[],
  subject: readonly Formula[],
  bench: Bench,
): Promise<Dimension[]> {
  if (by.length > 0) return by.map(({ name, formula }) => ({ label: name ?? formula.text, formula }));
  const read = referencesOf(...subject.map(({ expression }) => expression)).context;
  const taken = new Set(read.map(fieldText));
  const labels = (await plausible(rows, bench)).map(fieldText).filter((label) => !taken.has(label));
  if (labels.length > MOST_DIMENSIONS)
    bench.notice(
      `Of ${labels.length} fields, the ${MOST_DIMENSIONS} that most rows have were tried. Name others with "by".`,
    );
  return labels.slice(0, MOST_DIMENSIONS).map((label) => ({ label, formula: bench.formula(label) }));
}
