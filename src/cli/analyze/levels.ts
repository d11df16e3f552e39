import { listOf } from '../../core/report/figures.js';
import { fileRefusal } from '../../infra/files/data-file.js';
import { quoted, quotedList } from '../../infra/files/names.js';
import { isMissingText, unpadded } from '../../infra/files/spellings.js';
import type { Workspace } from '../../infra/files/workspace.js';
import type { Field } from './layout.js';
import type { Aliases } from './plan.js';
import type { Request } from './request.js';
import type { Source } from './source.js';
import { folded } from './variants.js';

const mostValues = 1000;
const mostBreakdownLevels = 100;

/** The different values of a text column. */
export interface Levels extends Field {
  /** The most frequent first. Null stands for the empty cells. */
  values: (string | null)[];
  /** For the cells that are spelled otherwise. */
  aliases: Aliases;
  notes: string[];
}

function refuseMany(
  { name }: Field,
  values: readonly (string | null)[],
  limit: number,
  { file, by, period }: Request,
): void {
  if (values.length <= limit) return;
  const use = name === by ? '--by' : name === period ? '--period' : 'a covariate that is no number';
  const examples = quotedList(values.filter((value) => value !== null).slice(0, 3));
  throw fileRefusal(
    file,
    `Column ${quoted(name)} has over ${limit} different values, such as ${examples}. That is too many for ${use}: group them first.`,
  );
}

/** Spellings that differ only in case or padding are one level, named as most rows have it. */
export async function levelsOf(
  workspace: Workspace,
  request: Request,
  { view }: Source,
  field: Field,
): Promise<Levels> {
  const rows = await workspace.rows({
    sql: `SELECT ${field.column} AS text, count(*) AS times FROM ${view} WHERE variant IS NOT NULL
      GROUP BY 1 ORDER BY 2 DESC, 1 LIMIT ${mostValues + 1}`,
    parameters: [],
  });
  refuseMany(
    field,
    rows.map(({ text }) => text as string | null),
    mostValues,
    request,
  );
  const levels = new Map<string | null, { value: string | null; times: number; spellings: Set<string> }>();
  const aliases = new Map<string, string | null>();
  for (const { text, times } of rows as { text: string | null; times: bigint }[]) {
    const spelling = unpadded(text ?? '');
    const key = isMissingText(spelling) ? null : folded(spelling);
    const level = levels.get(key) ?? { value: key && spelling, times: 0, spellings: new Set() };
    levels.set(key, level);
    level.times += Number(times);
    if (key !== null) level.spellings.add(spelling);
    if (text !== null && text !== level.value) aliases.set(text, level.value);
  }
  const sorted = [...levels.values()].sort(
    (a, b) => b.times - a.times || ((a.value ?? '') < (b.value ?? '') ? -1 : 1),
  );
  const values = sorted.map(({ value }) => value);
  if (field.name === request.by) refuseMany(field, values, mostBreakdownLevels, request);
  const notes = sorted
    .filter(({ spellings }) => spellings.size > 1)
    .slice(0, 3)
    .map(({ spellings }) => `${listOf([...spellings].map(quoted))} were read as one ${field.name}.`);
  return { ...field, values, aliases, notes };
}
