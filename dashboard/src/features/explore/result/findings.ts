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
  const part = share === undefined ? '' : `, which is ${formatPercent(share)} of the whole change`;
  return `Where ${label}, it went from ${formatFigure(baseline)} to ${formatFigure(figure)}${part}.`;
}
