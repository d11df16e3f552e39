import { DateTime } from 'luxon';
import type { Findings } from '../../language/findings.js';
import { textOf } from '../../language/syntax/literals.js';
import type { Syntax } from '../../language/syntax/read.js';
import { rangeAdvice } from '../../language/syntax/stage-errors.js';
import { grains } from '../../query/period.js';
import type { Range } from '../stages.js';

const MOST = { minute: 1e7, hour: 1e6, day: 50_000, week: 5000, month: 1200, quarter: 400, year: 100 };

function dateOf(findings: Findings, node: Syntax): string {
  const date = textOf(findings, node);
  if (!/^\d{4}-\d\d-\d\d$/.test(date) || !DateTime.fromISO(date, { zone: 'utc' }).isValid)
    findings.error(node, 'invalid-time', `${findings.quote(node)} is not a date. Write it as "2026-03-20".`);
  return date;
}

/** `last day` is `last 1 day`, and one date is that day. */
export function rangeOf(findings: Findings, parts: readonly Syntax[]): Range {
  const [start, end] = [parts[0]!, parts.at(-1)!];
  if (start.name === 'Text') {
    const first = dateOf(findings, start);
    const final = end === start ? first : dateOf(findings, end);
    if (final < first && !findings.hasErrors)
      findings.error(end, 'invalid-range', 'The range ends before it starts. Put the earlier date first.');
    return { first, final };
  }
  const last = start === end ? 1 : Number(findings.quote(start));
  const grain = grains.find((each) => each === findings.quote(end).replace(/s$/, ''));
  if (!grain) findings.error(end, 'invalid-range', `Count in ${grains.join('s, ')}s. ${rangeAdvice}`);
  else if (!Number.isInteger(last) || last < 1 || last > MOST[grain])
    findings.error(start, 'invalid-range', `Give a whole number of ${grain}s from 1 to ${MOST[grain]}.`);
  return { last, grain: grain ?? 'day' };
}
