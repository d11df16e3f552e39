import { quoted } from '../../infra/files/names.js';
import { invalidOption } from '../weights.js';
import type { MetricOptions } from './options.js';

/** How a metric is computed from the file's columns. */
export interface Definition {
  key: string;
  /** `column` is a proportion or a mean, whichever its values make it. */
  kind: 'column' | 'mean' | 'ratio' | 'quantile' | 'event-quantile';
  column: string;
  denominator?: string;
  level?: number;
}

/** A percentage as a fraction. A bare 0.95 is refused, since it may mean either. */
export function levelOf(option: string, text: string, percent: string): number {
  const number = Number(percent.replace(/%$/, ''));
  if (number < 100 && (percent.endsWith('%') ? number > 0 : number >= 1)) return number / 100;
  throw invalidOption(
    `${option} ${quoted(text)} must end in a percentile between 0 and 100, such as 99 or 99.9%.`,
  );
}

function named(text: string): [key: string, formula: string] {
  const at = text.indexOf('=');
  return at < 0 ? [text, text] : [text.slice(0, at).trim(), text.slice(at + 1)];
}

/** Spaces around the slash set it apart from one in a column's name. */
function ratioOf(text: string): Definition {
  const [key, formula] = named(text);
  const [column, denominator, more] = formula
    .split(formula.includes(' / ') ? ' / ' : '/')
    .map((name) => name.trim());
  if (key && column && denominator && more === undefined) return { key, kind: 'ratio', column, denominator };
  throw invalidOption(
    `--ratio ${quoted(text)} must name two columns, as in order_value=revenue/orders. If a name has a slash, put spaces around the one that divides.`,
  );
}

function quantileOf(kind: 'quantile' | 'event-quantile', text: string): Definition {
  const [key, formula] = named(text);
  const [, column, percent] = /^(.+):(.+)$/.exec(formula) ?? [];
  if (key && column && percent) return { key, kind, column, level: levelOf(`--${kind}`, text, percent) };
  throw invalidOption(
    `--${kind} ${quoted(text)} must name a column and a percentile, as in slow_load=load_ms:95.`,
  );
}

/** The metrics that are more than a column. */
export function definitionsOf({
  ratio = [],
  quantile = [],
  eventQuantile = [],
}: MetricOptions): Definition[] {
  const definitions = [
    ...ratio.map(ratioOf),
    ...quantile.map((text) => quantileOf('quantile', text)),
    ...eventQuantile.map((text) => quantileOf('event-quantile', text)),
  ];
  const repeated = definitions.find(
    ({ key }, at) => definitions.findIndex((other) => other.key === key) < at,
  );
  if (repeated) throw invalidOption(`Two metrics are named ${quoted(repeated.key)}. Rename one.`);
  return definitions;
}
