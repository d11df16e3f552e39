import { pathText } from '@liftgate/sdk/evaluator';
import { type Dataset, fieldOf } from '../fields';
import { conditionOf, equalTo } from './conditions';
import { analysesFor } from './defaults';
import type { Dimension, Measure, Question } from './question';

const BUCKETS_AHEAD = 7;

const quoted = (text: string): string => JSON.stringify(text);

/** `properties["Unit price"]` gives `Unit_price`. */
function lastStepOf(path: string): string {
  const step = /(?:\["([^[]*)"\]|([^.[\]]*))$/.exec(path)!;
  return (step[1] ?? step[2] ?? '').replace(/[^\p{L}\d_]+/gu, '_');
}

function dimensionOf({ field, grain }: Dimension): [name: string, formula: string] {
  return grain
    ? [grain, `${grain}(${field})`]
    : [field.startsWith('variant[') ? 'variant' : lastStepOf(field), field];
}

function measureOf({ field, aggregate }: Measure, { key, units }: Dataset): [name: string, formula: string] {
  if (!field) return [key, 'count()'];
  if (!aggregate) return [lastStepOf(field), field];
  const isUsers = aggregate === 'distinct' && field === units.userId;
  const formula = aggregate === 'p95' ? `quantile(${field}, 0.95)` : `${aggregate}(${field})`;
  return [isUsers ? 'users' : `${aggregate}_${lastStepOf(field)}`, formula];
}

/** Gives each column a name of its own, and writes it unless the language would give the same. */
function namer(): (column: [string, string]) => { name: string; text: string } {
  const taken = new Set<string>();
  return ([wanted, formula]) => {
    const stem = pathText('context', [wanted]) === wanted ? wanted : `_${wanted}`;
    let name = stem;
    for (let copy = 2; taken.has(name); copy++) name = `${stem}_${copy}`;
    taken.add(name);
    const isImplied =
      formula === name ||
      formula.endsWith(`.${name}`) ||
      /^(minute|hour|day|week|month|quarter|year)\(/.exec(formula)?.[1] === name;
    return { name, text: isImplied ? formula : `${name} = ${formula}` };
  };
}

function trendOf(question: Question, dataset: Dataset): string[] {
  const { rows, columns, measures } = question;
  const analysis = analysesFor(question).find((each) => each === question.analysis);
  const name = namer();
  const dimensions = [...rows, ...columns];
  const by = dimensions.map((dimension) => name(dimensionOf(dimension)).text);
  if (analysis === 'compare')
    return [`compare(${measureOf(measures[0]!, dataset)[1]})${by.length > 0 ? ` by ${by.join(', ')}` : ''}`];
  const figures = measures.map((measure) => name(measureOf(measure, dataset)));
  const parts = Object.entries({ by, measure: figures.map(({ text }) => text) }).filter(
    ([, list]) => list.length > 0,
  );
  if (parts.length === 0) return [...(dataset.time ? [`sort ${dataset.time} desc`] : []), 'limit 1000'];
  const isRanked = by.length > 0 && figures[0] && !dimensions.some(({ grain }) => grain);
  return [
    parts.map(([word, list]) => `${word} ${list.join(', ')}`).join(' '),
    ...(isRanked ? [`sort ${figures[0]?.name} desc`] : []),
    ...(analysis === 'forecast' ? [`forecast(${figures[0]?.name}, ${BUCKETS_AHEAD})`] : []),
    ...(analysis === 'anomalies' ? [`anomalies(${figures[0]?.name})`] : []),
  ];
}

function operatorOf({ kind, steps, within, start, back, every, value, scale }: Question): string | undefined {
  if (kind === 'histogram')
    return value ? `histogram(${value}${scale === 'log' ? ', scale = "log"' : ''})` : undefined;
  if (kind === 'retention')
    return start && back ? `retention(${quoted(start)}, ${quoted(back)}, every = "${every}")` : undefined;
  return steps.length > 1 ? `funnel(${steps.map(quoted).join(', ')}, within = days(${within}))` : undefined;
}

export function joined(...stages: string[]): string {
  return stages.join('\n| ');
}

/** Undefined while something that the question needs is not set. */
export function pipelineOf(question: Question, dataset: Dataset): string | undefined {
  const { kind, range, event, filters, columns, user } = question;
  if (kind === 'timeline')
    return user ? joined(`from ${dataset.key}`, `timeline(${quoted(user)})`) : undefined;
  const conditions = [
    event && (kind === 'trend' || kind === 'histogram') ? equalTo('event', event) : undefined,
    ...filters.map((filter) => conditionOf(filter, fieldOf(dataset, filter.field)?.type)),
  ].flatMap((condition) => (condition ? `where ${condition}` : []));
  const source = [`from ${dataset.key}`, ...(range ? [`during ${range}`] : []), ...conditions];
  if (kind === 'trend') return joined(...source, ...trendOf(question, dataset));
  const operator = operatorOf(question);
  const name = namer();
  // The operators' own columns.
  for (const own of 'step name units share previous cohort period size low high count'.split(' '))
    name([own, own]);
  const by = columns.map((column) => name(dimensionOf(column)).text).join(', ');
  return operator && joined(...source, by ? `${operator} by ${by}` : operator);
}
