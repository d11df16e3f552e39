import { DateTime } from 'luxon';
import type { Cell, ResultColumn } from '../pipeline/table.js';
import { countOf } from '../report/figures.js';
import { type Markup, markup } from '../report/html/markup.js';

export interface DigestTile {
  title: string;
  notices: readonly string[];
  columns: readonly ResultColumn[];
  rows: readonly (readonly unknown[])[];
}

const SHOWN_ROWS = 31;

const figures = new Intl.NumberFormat('en', {
  maximumFractionDigits: 2,
  maximumSignificantDigits: 3,
  roundingPriority: 'morePrecision',
});

function shown(cell: Cell, { type, role }: ResultColumn, zone: string): string {
  if (cell === null) return '–';
  if (typeof cell === 'object') return JSON.stringify(cell);
  if (type === 'time') return DateTime.fromISO(String(cell), { zone }).toFormat('yyyy-MM-dd HH:mm');
  return typeof cell === 'number' && role === 'measure' ? figures.format(cell) : String(cell);
}

function sectionOf(
  { title, notices, columns, rows }: DigestTile,
  zone: string,
): { text: string; html: Markup } {
  const isSeries = columns[0]?.grain !== undefined && String(rows[0]?.[0]) < String(rows.at(-1)?.[0]);
  const body = (isSeries ? rows.slice(-SHOWN_ROWS) : rows.slice(0, SHOWN_ROWS)).map((row) =>
    columns.map((column, at) => shown(row[at] as Cell, column, zone)),
  );
  const table = body.length > 0 ? [columns.map(({ name }) => name), ...body] : [];
  const notes = [...notices];
  if (columns.length > 0 && rows.length === 0) notes.push('There are no rows.');
  if (rows.length > SHOWN_ROWS)
    notes.push(
      `These are the ${isSeries ? 'last' : 'first'} ${SHOWN_ROWS} of the attachment's ${countOf(rows.length, 'row')}.`,
    );

  // Mail programs drop style sheets.
  const style = (at: number): string =>
    `padding:4px 16px 4px 0;border-bottom:1px solid #8884;text-align:${columns[at]?.role === 'measure' ? 'right' : 'left'}`;
  const lines = table.map((cells, line) => {
    const tag = line === 0 ? 'th' : 'td';
    return markup`<tr>${cells.map((cell, at) => markup`<${tag} style="${style(at)}">${cell}</${tag}>`)}</tr>`;
  });
  return {
    text: [title, ...table.map((cells) => cells.join('\t')), ...notes].join('\n'),
    html: markup`<h2 style="font-size:16px;margin:28px 0 8px">${title}</h2>
      <table style="border-collapse:collapse">${lines}</table>${notes.map((note) => markup`<p>${note}</p>`)}`,
  };
}

/** A board as an e-mail that loads nothing. */
export function digestOf(
  name: string,
  tiles: readonly DigestTile[],
  now: Date,
  zone: string,
): { subject: string; text: string; html: string } {
  const time = DateTime.fromJSDate(now, { zone }).setLocale('en');
  const lead = `As of ${time.toFormat('d LLL yyyy, HH:mm ZZZZ')}.`;
  const sections = tiles.map((tile) => sectionOf(tile, zone));
  return {
    subject: `${name}, ${time.toFormat('d LLL yyyy')}`,
    text: [`${name}\n${lead}`, ...sections.map(({ text }) => text)].join('\n\n'),
    html: markup`<div style="font:14px/1.5 system-ui,sans-serif">
      <h1 style="font-size:20px;margin:0">${name}</h1><p>${lead}</p>${sections.map(({ html }) => html)}</div>`
      .source,
  };
}
