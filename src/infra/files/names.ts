import { fileRefusal } from './data-file.js';

const listed = 60;

export function quoted(text: string): string {
  return JSON.stringify(text.length > 80 ? `${text.slice(0, 80)}…` : text);
}

export function quotedList(names: readonly string[]): string {
  const more = names.length > listed ? ` and ${names.length - listed} more` : '';
  return names.slice(0, listed).map(quoted).join(', ') + more;
}

function loosely(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_-]/g, '');
}

/** The positions of an exact match or, without one, of those that differ in case, spaces, dashes or underscores. */
export function positionsOf(names: readonly string[], wanted: string): number[] {
  const matching = (spell: (name: string) => string): number[] =>
    names.flatMap((name, position) => (spell(name) === spell(wanted) ? position : []));
  const exact = matching((name) => name);
  return exact.length > 0 ? exact : matching(loosely);
}

export function findColumn(file: string, names: readonly string[], wanted: string): number {
  const [position, second] = positionsOf(names, wanted);
  if (position === undefined) {
    const columns = quotedList(names.filter(Boolean));
    throw fileRefusal(file, `There is no column ${quoted(wanted)}. The columns are ${columns}.`);
  }
  if (second === undefined) return position;
  throw fileRefusal(
    file,
    `Columns ${position + 1} and ${second + 1} are both named ${quoted(wanted)}. Rename one.`,
  );
}
