import { listOf } from '../../core/report/figures.js';
import { fileRefusal } from '../../infra/files/data-file.js';
import { quoted, quotedList } from '../../infra/files/names.js';
import { isMissing, unpadded } from '../../infra/files/spellings.js';
import { type Group, mostVariants } from './groups.js';
import type { Request } from './request.js';

export interface Naming {
  /** The variant that each text in the variant column stands for, or null if it stands for none. */
  names: Map<string, string | null>;
  control: string;
  notes: string[];
}

export function folded(name: string): string {
  return name.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ');
}

/** A footer that falls in the variant column is one row with no values. */
function isRemark(label: string, groups: readonly Group[]): boolean {
  const [only, ...more] = groups.filter(({ labels }) => labels.includes(label));
  return more.length === 0 && only?.rows === 1 && only.samples.every(({ n }) => n === 0);
}

/**
 * Spellings that differ only in case or padding are one variant, named as on the command line or else as most rows
 * have it. Names in `--weights` that the file also spells exactly are matched exactly.
 */
export function nameVariants(groups: readonly Group[], request: Request): Naming {
  const labels = [...new Set(groups.flatMap((group) => group.labels))];
  if (labels.length > mostVariants) {
    throw fileRefusal(
      request.file,
      `Column ${quoted(request.variant)} has over ${mostVariants} different values, such as ${quotedList(labels.slice(0, 3))}. Name the column that holds each unit's variant.`,
    );
  }
  const texts = labels.map(unpadded);
  const weighted = [...(request.weights?.keys() ?? [])];
  const like = (names: readonly string[], text: string): string | undefined =>
    names.includes(text) ? text : names.find((name) => folded(name) === folded(text));
  const control = like(weighted, request.control) ?? request.control;

  const nameOf = (label: string): string | null => {
    const text = unpadded(label);
    const given = like([...weighted, control], text);
    if (given !== undefined) return weighted.includes(given) && texts.includes(given) ? text : given;
    if (isMissing(text) || isRemark(label, groups)) return null;
    return texts.find((other) => folded(other) === folded(text)) ?? text;
  };
  const names = new Map(labels.map((label) => [label, nameOf(label)]));
  const found = [...new Set(names.values())].filter((name) => name !== null).sort();

  if (found.length === 0)
    throw fileRefusal(request.file, 'No row under the header has a variant and a unit.');
  if (!found.includes(control)) {
    const message = `Column ${quoted(request.variant)} has no variant ${quoted(control)}. Its variants are ${quotedList(found)}.`;
    throw fileRefusal(request.file, message);
  }
  const notes = found.flatMap((name) => {
    const spellings = new Set(labels.filter((label) => names.get(label) === name).map(unpadded));
    return spellings.size > 1 ? `${listOf([...spellings].map(quoted))} were read as one variant.` : [];
  });
  return { names, control, notes };
}
