import { formatCell, formatFigure, formatPercent } from './cells';
import { named, numberAt, type Result, type Row } from './result';

/** A row of `distinguish` or `contribution`. */
export interface Finding {
  dimension: string;
  value: unknown;
  /** Such as `country is FR`. */
  label: string;
  /** The shares inside and outside, or the measure after and before. */
  figure: number;
  baseline: number;
  /** Of the whole change. */
  share?: number;
  /** It moved little more than everything else did. */
  isInStep?: boolean;
}

/** A value stands out if it takes at least this much of the change that would have fallen on the others. */
const LEAST_EXCESS = 0.2;

function isInStep(result: Result, row: Row): boolean {
  const columns = named(result, 'change', 'share', 'mix', 'score');
  if (!columns) return false;
  const [change, share, mix, score] = [columns.change, columns.share, columns.mix, columns.score].map(
    (column) => numberAt(row, column),
  );
  // Only a total's change is its effect on the whole.
  if (!score || !change || !share || mix !== undefined) return score === 0;
  const excess = (score * share) / Math.abs(change);
  return Math.abs(excess) < LEAST_EXCESS * Math.abs(1 - share + excess);
}

export function findingsOf(result: Result): { kind: 'apart' | 'changed'; findings: Finding[] } | undefined {
  const apart = named(result, 'dimension', 'value', 'inside', 'outside');
  const changed = named(result, 'dimension', 'value', 'before', 'after', 'share');
  const columns = apart ?? changed;
  if (!columns) return undefined;
  const [figure, baseline] = apart ? [apart.inside, apart.outside] : [changed!.after, changed!.before];
  const findingOf = (row: Row): Finding => {
    const [dimension, value] = [String(row[columns.dimension.at]), row[columns.value.at]];
    return {
      dimension,
      value,
      label: `${dimension} is ${value === null ? 'empty' : formatCell(value, columns.value, 'UTC')}`,
      figure: numberAt(row, figure) ?? 0,
      baseline: numberAt(row, baseline) ?? 0,
      share: changed && numberAt(row, changed.share),
      isInStep: isInStep(result, row),
    };
  };
  return { kind: apart ? 'apart' : 'changed', findings: result.rows.map(findingOf) };
}

export function findingSentence({
  kind,
  findings: [top],
}: NonNullable<ReturnType<typeof findingsOf>>): string {
  if (!top)
    return kind === 'apart'
      ? 'No dimension sets these rows apart from the rest.'
      : 'No one dimension explains a change here.';
  const { label, figure, baseline, share } = top;
  if (kind === 'apart')
    return `${label} in ${formatPercent(figure)} of these, against ${formatPercent(baseline)} of the rest.`;
  if (top.isInStep) return 'No one value explains it: they all moved by about as much.';
  const role =
    share &&
    (share < 0
      ? 'while the whole moved the other way'
      : `which is ${formatPercent(share)} of the whole change`);
  const part = role ? `, ${role}` : '';
  return `Where ${label}, it went from ${formatFigure(baseline)} to ${formatFigure(figure)}${part}.`;
}
