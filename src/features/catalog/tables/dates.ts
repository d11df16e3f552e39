import type { DuckDBConnection } from '@duckdb/node-api';
import { quoted } from '../../../infra/files/names.js';

interface Spelling {
  type: 'date' | 'time';
  pattern: string;
  read: (text: string) => string;
}

const clock = String.raw`\d\d?:\d\d(:\d\d(\.\d+)?)?`;
const offset = String.raw`(Z| ?UTC| ?[+-]\d\d(:?\d\d)?)`;
const isoDay = String.raw`\d{4}[-/]\d\d?[-/]\d\d?`;
const localDay = String.raw`\d\d?[./-]\d\d?[./-]\d{4}`;

/** A time without an offset is in the session's zone. */
const instant = (text: string): string => `timezone('UTC', try_cast(${text} AS TIMESTAMPTZ))`;
const midnight = (text: string): string => `try_cast(${text} AS DATE)::TIMESTAMP`;
const reordered = (text: string, order: string): string =>
  String.raw`regexp_replace(${text}, '^(\d+)\D(\d+)\D(\d+),?', '${order}')`;

const withMonthName = (text: string): string =>
  `try_strptime(regexp_replace(${text}, '[ ,.-]+', ' ', 'g'), ['%d %b %Y', '%d %B %Y', '%b %d %Y', '%B %d %Y'])`;

const likeDate = /^(\d\d?[./-]\d\d?[./-]\d{4}|\d\d?\/\d\d?\/\d\d|\d\d?-\p{L}{3}-\d\d|\d{4}-\d\d-\d\d)\b/u;

const spellings: Spelling[] = [
  {
    type: 'date',
    pattern: String.raw`(\d\d?[ .-]+[A-Za-z]+|[A-Za-z]+\.? \d\d?)[ ,.-]+\d{4}`,
    read: withMonthName,
  },
  { type: 'date', pattern: isoDay, read: midnight },
  { type: 'time', pattern: `${isoDay}([T ]${clock}${offset}?)?`, read: instant },
  ...[String.raw`\3-\2-\1`, String.raw`\3-\1-\2`].flatMap((order): Spelling[] => [
    { type: 'date', pattern: localDay, read: (text) => midnight(reordered(text, order)) },
    { type: 'time', pattern: `${localDay},? ${clock}`, read: (text) => instant(reordered(text, order)) },
  ]),
];

/** How to read a column of text in the table `typed` as dates or times, if all of its values are. */
export async function findDates(
  connection: DuckDBConnection,
  { name, sql, example }: { name: string; sql: string; example: string },
  timeZone: string,
): Promise<{ type?: Spelling['type']; sql?: string; notes: string[] }> {
  const first = async (query: string): Promise<string | undefined> =>
    (
      await connection.runAndReadAll(`SELECT ${sql} FROM typed WHERE ${query} LIMIT 1`)
    ).getRowsJS()[0]?.[0] as string | undefined;
  const fitting: Spelling[] = [];
  let stray: string | undefined;
  for (const spelling of spellings.filter(({ pattern }) => new RegExp(`^${pattern}$`).test(example))) {
    const fits = `regexp_full_match(${sql}, '${spelling.pattern}') AND ${spelling.read(sql)} IS NOT NULL`;
    const misfit = await first(`${sql} IS NOT NULL AND NOT (${fits})`);
    if (misfit === undefined) fitting.push(spelling);
    else stray = misfit;
  }
  const [found, other] = fitting.filter(({ type }) => type === fitting[0]?.type);
  const advice = 'To have dates read as such, write them as 2026-03-01 or 2026-03-01 14:30.';
  if (!found) {
    const misfit = stray ?? (likeDate.test(example) ? example : undefined);
    return { notes: misfit ? [`${name} was kept as text because of ${quoted(misfit)}. ${advice}`] : [] };
  }
  // No country puts the month first and writes dots.
  const unclear =
    other && !example.slice(0, 3).includes('.') && (await first(`${found.read(sql)} <> ${other.read(sql)}`));
  if (unclear)
    return {
      notes: [
        `${name} was kept as text, since ${quoted(unclear)} may have the day or the month first. ${advice}`,
      ],
    };
  const isLocal = found.type === 'time' && !new RegExp(`${clock}${offset}$`).test(example);
  const notes = isLocal
    ? [`${name} has times without an offset. They were read as times in ${timeZone}.`]
    : [];
  return { type: found.type, sql: found.read(sql), notes };
}
